"""A table can refuse a row for what it names."""

from mod_files import add_mod, sim

CODE = """
import attrs

@attrs.frozen(eq=False, repr=False)
class Recipe(Declaration):
    needs: str = "water"

def check(row, rules):
    if row.needs not in rules.table(Recipe):
        yield "needs", unknown("recipe", row.needs, rules.table(Recipe))

ROWS = (Table("recipe", Recipe, check=check), Recipe("water"))
"""
ROWS = """
[[table.recipe]]
id = "stock"

[[table.recipe]]
id = "soup"
needs = "{}"
"""


def problem(nyango, home, needs):
    add_mod(home, "kitchen", code=CODE)
    add_mod(home, "soups", ROWS.format(needs), requires=["kitchen"])
    return sim(nyango, home, "--enable", "kitchen,soups").err


def test_a_row_may_name_another_of_its_own_mod(nyango, home):
    assert problem(nyango, home, "stock") == ""


def test_a_refused_row_is_reported_at_its_line(nyango, home):
    assert "mod.toml:10: unknown recipe 'stok'; did you mean 'stock'?" in problem(
        nyango, home, "stok"
    )
