"""A table and its results share the action of the Undo button."""

from dicegames.engine.scene import Action
from dicegames.evening.table import AnyTable
from dicegames.scenes.base.navigator import Answer
from dicegames.scenes.base.screen import Screen
from dicegames.text.messages import Msg, stacked


def undo_action(screen: Screen, table: AnyTable, afterwards: Action | None = None) -> Action | None:
    """Return an action that says what would be taken back, and asks. Dice that were shown need the table's consent."""
    version, allowed_steps = table.version, table.undoable()
    steps = allowed_steps or table.undoable(even_dice=True)
    if not steps:
        return None

    def undo() -> None:
        screen.evening.undo(table, version)
        if afterwards:
            afterwards()

    def allow_and_undo() -> None:
        table.options.free_undo = True
        undo()

    def ask() -> None:
        what = screen.evening.describe_undo(table, steps)
        if why_not := screen.evening.why_not_undo(table, steps):
            screen.ask(Msg("This cannot be taken back"), stacked([what, why_not]))
        elif allowed_steps:
            screen.confirm(Msg("Take this back?"), what, Msg("Take it back"), undo)
        else:
            body = stacked([what, Msg("Everyone has seen these dice. Does the table agree?")])
            allow = Answer("allow", Msg("Allow taking back throws"), allow_and_undo, destroys=True)
            screen.ask(Msg("Take back a throw?"), body, Answer("cancel", Msg("Let it stand")), allow)

    return ask
