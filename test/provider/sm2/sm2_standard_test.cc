// The signature example of GM/T 0003.5, and the points of its key exchange example.
// sm2_exchange_test.cc takes the exchange on to its key and tags.
#include <gtest/gtest.h>

#include <algorithm>

#include "kernels/sm2/signature.h"
#include "limbslice/batch.h"
#include "test/provider/sm2/sm2_support.h"

namespace limbslice::test {
namespace {

const std::string kPrivateKey = "3945208f7b2144b13f36e38ac6d39f95889393692860b51a42fb81ef4df7c5b8";
const std::string kPublicKey =
    "09f9df311e5421a150dd7d161e4bc5c672179fad1833fc076bb08ff356f35020"
    "ccea490ce26775a52dc6ea718cc1aa600aed05fbf35e084a6632f6072da9ad13";
const std::string kId = "1234567812345678";
const std::string kExampleMessage = "message digest";
const std::string kDigest = "f0b43e94ba45accaace692ed534382eb17e6ab5a19ce7b31f4486fdfc0d28640";
const std::string kNonce = "59276e27d506861a16680f3ad9c02dccef3cc1fa3cdbe4ce6d54b80deac1bc21";
const std::string kR = "f5a03b0648d2c4630eeac513e1bb81a15944da3827d5b74143ac7eaceee720b3";
const std::string kS = "b1b6aa29df212fd8763182bc0d421ca1bb9038fd1f7f42d4840b69c485bbc1aa";

template <size_t kSize>
void set(uint8_t (&field)[kSize], const std::string& hex) {
  ASSERT_EQ(hex.size(), 2 * kSize);
  std::ranges::copy(from_hex(hex), field);
}

bool verifies(const Library& library, const std::string& message) {
  const Key key = kSm2.key(library, kSm2.public_params(from_hex("04" + kPublicKey)));
  return library.verify(key, {message.begin(), message.end()},
                        der_signature(from_hex(kR), from_hex(kS)), "SM3",
                        Params().octets("distid", {kId.begin(), kId.end()}).get());
}

TEST(Sm2Standard, TheProviderVerifiesTheSignatureOnEveryKernel) {
  for (const std::string& kernel : supported_kernels()) {
    SCOPED_TRACE(kernel);
    const Library ours = Library::ours({{"kernel", kernel}});
    EXPECT_TRUE(verifies(ours, kExampleMessage)) << take_errors();
    EXPECT_FALSE(verifies(ours, kExampleMessage + '.'));
    EXPECT_EQ(ours.counter("sm2-verify.requests"), 2);
  }
}

// No interface lets its caller choose the nonce, so the signature comes from the steps behind them.
TEST(Sm2Standard, TheKeyAndTheNonceGiveTheSignature) {
  limbslice_sm2_keygen_request key = {}, nonce = {};
  set(key.private_key, kPrivateKey);
  set(nonce.private_key, kNonce);
  EXPECT_EQ(limbslice_sm2_keygen(&key, 1) + limbslice_sm2_keygen(&nonce, 1), 0);
  EXPECT_EQ(to_hex(key.public_key), kPublicKey);

  Sm2SigningKey signing_key;
  set(signing_key.bytes, kPrivateKey);
  sm2_prepare_signing_keys(&signing_key, 1);
  uint8_t signature[64];
  EXPECT_EQ(sm2_finish_signature(signature, signing_key, from_hex(kDigest).data(), nonce),
            LIMBSLICE_OK);
  EXPECT_EQ(to_hex(signature), kR + kS);
}

TEST(Sm2Standard, TheBatchApiFindsTheSharedPointInBothRoles) {
  const struct {
    std::string static_private, static_public, ephemeral_private, ephemeral_public;
  } parties[] = {{"81eb26e941bb5af16df116495f90695272ae2cd63d6c4ae1678418be48230029",
                  "160e12897df4edb61dd812feb96748fbd3ccf4ffe26aa6f6db9540af49c94232"
                  "4a7dad08bb9a459531694beb20aa489d6649975e1bfcf8c4741b78b4b223007f",
                  "d4de15474db74d06491c440d305e012400990f3e390c7e87153c12db2ea60bb3",
                  "64ced1bdbc99d590049b434d0fd73428cf608a5db8fe5ce07f15026940bae40e"
                  "376629c7ab21e7db260922499ddb118f07ce8eaae3e7720afef6a5cc062070c0"},
                 {"785129917d45a9ea5437a59356b82338eaadda6ceb199088f14ae10defa229b5",
                  "6ae848c57c53c7b1b5fa99eb2286af078ba64c64591b8b566f7357d576f16dfb"
                  "ee489d771621a27b36c5c7992062e9cd09a9264386f3fbea54dff69305621c4d",
                  "7e07124814b309489125eaed101113164ebf0f3458c5bd88335c1f9d596243d6",
                  "acc27688a6f7b706098bc91ff3ad1bff7dc2802cdb14ccccdb0a90471f9bd707"
                  "2fedac0494b2ffc4d6853876c79b8f301c6573ad0aa50f39fc87181e1a1b46fe"}};
  limbslice_sm2_derive_request requests[2] = {};
  for (const int i : {0, 1}) {
    set(requests[i].static_private_key, parties[i].static_private);
    set(requests[i].ephemeral_private_key, parties[i].ephemeral_private);
    set(requests[i].ephemeral_public_key, parties[i].ephemeral_public);
    set(requests[i].peer_static_public_key, parties[1 - i].static_public);
    set(requests[i].peer_ephemeral_public_key, parties[1 - i].ephemeral_public);
  }
  EXPECT_EQ(limbslice_sm2_derive(requests, 2), 0);
  for (const auto& request : requests) {
    EXPECT_EQ(to_hex(request.shared_point),
              "c558b44bee5301d9f52b44d939bb59584d75b9034dd6a9fc826872109a65739f"
              "3252b35b191d8ae01cd122c025204334c5eacf68a0cb4854c6a7d367ecad4de7");
  }
}

}  // namespace
}  // namespace limbslice::test
