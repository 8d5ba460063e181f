"""Which names the build may replace."""

import pytest

from orrery.boards import REFERENCE_BOARD, load_board
from orrery.build.compiler import compile_drive
from orrery.build.renaming import ROM_NAMES, names_in, plan_modules, plan_names
from orrery.drive import drive_sources

SOURCE = b"""
from keypad import Keys as Buttons
class Tally:
    def __init__(self, first_seat, by_keyword): self.running_sum = self.also_a_string = 0
    def readinto(self, buffer_of_c): return getattr(self, "also_a_string").not_ours
def called_by_code(): return Tally(1, by_keyword=2)
"""
FILES = {"lib/orrery_box/tally.py": SOURCE, "code.py": b"called_by_code()"}


def test_our_own_names_become_different_names_of_the_rom():
    plan = plan_names(FILES)
    new = {plan[name] for name in ("Tally", "running_sum", "by_keyword", "Buttons", "first_seat")}
    assert len(new) == 5 and new <= ROM_NAMES
    assert plan["first_seat"] == plan["buffer_of_c"]


@pytest.mark.parametrize(
    "name", ["__init__", "also_a_string", "readinto", "not_ours", "called_by_code", "Keys"]
)
def test_a_name_that_another_may_use_stays_and_is_given_to_nothing_else(name):
    plan = plan_names(FILES)
    assert name not in {*plan, *plan.values()}


def test_no_name_is_given_that_a_crash_report_could_hold_for_another_reason():
    plan = plan_names(drive_sources(load_board(REFERENCE_BOARD)))
    assert not {"ZeroDivisionError", "NoneType", "generator", "list", "str"} & set(plan.values())


def test_the_compiled_file_has_the_new_names_and_the_drive_a_list_of_the_old():
    files, plan = compile_drive(FILES), plan_names(FILES)
    (module,) = (data for path, data in files.items() if path.endswith(".mpy"))
    assert set(names_in(module)) - ROM_NAMES == {
        "also_a_string",
        "not_ours",
        "called_by_code",
        "_code",
        "loaded",
    }
    assert f"{plan['running_sum']} running_sum" in files["names"].decode().splitlines()


def test_a_module_keeps_its_name_if_anything_could_ask_for_it_by_that():
    user = b"def f(): from orrery_box import part\nfrom orrery_box.plain import x\n__import__(x + '.checks')"
    modules = {f"lib/orrery_box/{name}.py": b"" for name in ("__init__", "part", "plain", "checks", "start")}
    files = modules | {"lib/orrery_box/user.py": user, "code.py": b"from orrery_box.start import main"}
    assert plan_modules(files).keys() == {"orrery_box.plain", "orrery_box.user"}


def test_no_two_names_become_one_when_the_rom_has_run_out():
    source = "".join(f"our_name_{number} = 1\n" for number in range(len(ROM_NAMES) + 2000))
    plan = plan_names({"lib/orrery_box/many.py": source.encode()})
    assert len(set(plan.values())) == len(plan) > len(ROM_NAMES)
