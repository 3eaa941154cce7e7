import pytest

pytest.register_assert_rewrite("tests.cartridge.differential", "tests.cartridge.referee", "tests.cartridge.screen")
