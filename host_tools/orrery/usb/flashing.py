"""Bringing a box up to this release while keeping what it has saved."""

from collections.abc import Iterator
from pathlib import Path

from orrery.backup.contents import Contents, UnusableSave, read_contents
from orrery.backup.images import Images
from orrery.backup.merge import plan_values
from orrery.backup.safety import keep_files, keep_save
from orrery.boards import Board
from orrery.build.files import built_files
from orrery.errors import OrreryError
from orrery.games.interface import Values
from orrery.letters import letters_of
from orrery.messages import counted
from orrery.missing_glyphs import warn_of_boxes
from orrery.saves import SAVE_NAME
from orrery.usb import ports
from orrery.usb.drives import DRIVE_IS_FULL, DRIVE_IS_MOUNTED, HOW_TO_MAKE_ROOM, BoardDrive, MountedDrive
from orrery.usb.fresh_drive import put_back, read_files, their_files, would_fit
from orrery.usb.identity import choose_board, image_problem, installed_build
from orrery.usb.install import carry_out, writable_drive
from orrery.usb.known_boxes import note_box
from orrery.usb.link import Link, connect, wait_until_back
from orrery.usb.one_piece import clear_the_way, is_split, lay_in_one_piece
from orrery.usb.plan import MAIN_PROGRAM, Plan, folders_of, plan_changes
from orrery.usb.rescue import Rescue, is_cut_short, keep_for_next_run
from orrery.usb.save import BoxSave


class _DriveErased(Exception):
    def __init__(self, board: Board) -> None:
        self.board = board


def flash_at(
    port: str, timeout: float, asked: Board | None, values: Values, mounted_at: Path | None
) -> Iterator[str]:
    """As `flash_box`, and where the save is split or the clusters are too large, it cures that."""
    earlier = set(ports.consoles())
    try:
        with connect(port, timeout) as link:
            yield from flash_box(link, asked, values, mounted_at, may_rearrange=True)
    except _DriveErased as erased:
        try:
            with connect(wait_until_back(port, earlier, timeout), timeout) as link:
                if mounted_at:
                    ports.wait_for(lambda: ports.is_drive_of(mounted_at, link.facts.uid), timeout)
                yield from flash_box(link, erased.board, values, mounted_at)
        except OrreryError as error:
            advice = (
                "The save and the other files are on this computer, and `orrery flash --board` returns them"
            )
            raise OrreryError(f"{error}. {advice}") from None


def flash_box(
    link: Link, asked: Board | None, values: Values, mounted_at: Path | None, may_rearrange: bool = False
) -> Iterator[str]:
    """Yields what it has to say as it goes. Every refusal comes before the first write.

    The `values` replace those of the same names in the save.
    """
    facts = link.facts
    if problem := image_problem(facts):
        keep_for_next_run(link)
        raise OrreryError(problem)
    installed = installed_build(link)
    board = choose_board(asked, facts, installed)
    yield f"{link.port}: {facts.board_id} with CircuitPython {facts.version_text}, as {board.name}."

    box_save, rescue = BoxSave(link), Rescue(facts.uid)
    on_box = box_save.read()
    rescued = rescue.replacement_for(on_box)
    save = rescued or on_box
    contents = _contents_or_none(save)
    kept = contents or Contents()
    letters = letters_of(Contents(kept.games, {**kept.values, **values}))
    files = built_files(board, values, letters)
    warn_of_boxes(files["font"], letters)
    if save and is_cut_short(save, files[SAVE_NAME]):
        save = None
    change = plan_values(save, values) if save and values else None

    drive = writable_drive(link, mounted_at)
    is_new = bool(rescued) or not save
    if change and not is_new and isinstance(drive, MountedDrive):
        raise OrreryError(DRIVE_IS_MOUNTED)
    moves = is_new or (may_rearrange and is_split(drive))
    # A save that is written whole takes its new values along.
    whole = change.rehearsal.images if change and moves else save
    files[SAVE_NAME] = whole.save if whole else files[SAVE_NAME]
    program = {path: data for path, data in files.items() if path != SAVE_NAME}
    plan = plan_changes(drive, files if moves else program, installed)
    lacking = plan.lacking(facts.free_space, facts.cluster_size)
    ours = {*files, *folders_of([*files]), *plan.remove, *plan.stale_folders}
    theirs = their_files(drive, ours) if lacking or moves else {}
    may_erase = may_rearrange and would_fit(facts, files, theirs)
    if lacking and not may_erase:
        raise OrreryError(f"{DRIVE_IS_FULL}: {-(-lacking // 1000)} KB more are needed; {HOW_TO_MAKE_ROOM}")

    yield from _back_up_foreign_files(drive, plan)
    if on_box and on_box.save and is_new:
        yield f"The box's save was cut short or damaged; what was left of it is in {keep_save(on_box)}."
    if save and change and change.displaces:
        yield f"The save as it was is in {keep_save(save)}."
    if whole and (moves or plan.send or plan.remove):
        rescue.keep(whole)
    is_placed = False
    if moves and not lacking:
        # Between the old file and the new, so that no cut leaves a file with another one's nvm.
        clear_the_way(drive, plan.remove)
        if whole:
            box_save.write_nvm(whole.nvm)
        is_placed = lay_in_one_piece(drive, files[SAVE_NAME])
    if may_erase and (lacking or (moves and not is_placed)):
        copy = rescue.keep_files(read_files(drive, theirs))
        reason = "wastes too much room" if lacking else "has no gap for the save"
        yield f"The drive {reason}, so it is made anew. What it holds waits in {copy.parent}."
        link.erase_drive()
        raise _DriveErased(board)
    if moves:
        plan = plan_changes(drive, program if is_placed else files, installed)
    if plan.send or plan.remove:
        carry_out(plan, drive, files[MAIN_PROGRAM])
        yield f"Sent and verified {counted(len(plan.send), 'file')}; removed {len(plan.remove)}."
    else:
        yield "The program is up to date."
    if waiting := rescue.files():
        put_back(drive, waiting)
        yield "The other files are back on the drive."
    rescue.release()
    note_box(facts.uid, facts.board_id)
    if moves and is_split(drive):
        yield f"The save is split, so a power cut could harm other files; {HOW_TO_MAKE_ROOM}."
    elif rescued:
        yield "The save has been put back from the copy on this computer."
    elif save and moves:
        yield "The save was split, and is now in one piece."
    if save and not contents:
        yield "The save cannot be opened, and was left as it is; `orrery doctor` says more."
    if change:
        if not moves:
            box_save.change(change.rehearsal)
        yield change.in_words
    link.needs_reset = True


def _contents_or_none(save: Images | None) -> Contents | None:
    try:
        return read_contents(save) if save else None
    except UnusableSave:
        return None


def _back_up_foreign_files(drive: BoardDrive, plan: Plan) -> Iterator[str]:
    found = {path: drive.read(path) or b"" for path in plan.foreign}
    # The start of one of our own files is what a pulled cable leaves.
    theirs = {path: data for path, data in found.items() if not plan.send.get(path, b"").startswith(data)}
    if theirs:
        yield f"Backed up {', '.join(theirs)} to {keep_files(theirs)}."
