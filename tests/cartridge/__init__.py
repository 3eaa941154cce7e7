import pytest

pytest.register_assert_rewrite(
    *[f"tests.cartridge.{name}" for name in ("rule_checks", "player_checks", "search_checks", "referee", "screen")]
)
