"""Each compiler that builds the provider must keep a file's private names to that file."""


def test_no_file_shares_what_is_private_to_it(stock, build):
    """GCC 12 and 14 can give such a template instance a weak symbol, and the linker keeps one."""
    objects = [path for top in ["provider", "tool"] for path in (build.folder / top).rglob("*.o")]
    shared = stock.run("nm", "--defined-only", "--extern-only", *objects).stdout
    assert "OSSL_provider_init" in shared
    assert [line for line in shared.splitlines() if "_GLOBAL__N_" in line] == []
