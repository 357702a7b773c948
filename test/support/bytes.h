// Byte strings, files and folders for tests.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace limbslice::test {

using Bytes = std::vector<uint8_t>;

Bytes from_hex(std::string_view hex);
std::string to_hex(std::span<const uint8_t> bytes);
Bytes seeded_bytes(std::mt19937_64& generator, size_t size);

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view text);

// The text of a file in LIMBSLICE_VECTORS; without that option, nothing, and the test should skip.
std::optional<std::string> read_vectors(std::string_view name);

// A new folder that goes away with this object.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace limbslice::test
