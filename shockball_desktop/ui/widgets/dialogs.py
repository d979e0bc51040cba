"""Messages and questions that interrupt. None of them blocks the event loop."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from shockball_desktop.domain.errors import Refusal, ShockballError
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.widgets.kit import Part, button, column, label, note, row


def dialog(
    parent: QWidget, title: str, *parts: Part, confirm: tuple[str, Callable[[], object]] | None = None
) -> QDialog:
    """`confirm` is the text of the button that goes ahead, and what it does."""
    made = QDialog(parent.window())
    made.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    made.setWindowTitle(title)
    buttons = [button(tr("Cancel") if confirm else tr("Close"), made.reject)]
    if confirm:
        buttons.append(button(confirm[0], made.accept, "primary"))
        made.accepted.connect(confirm[1])
    made.setLayout(column(label(title, "lead", wrap=True), *parts, row(None, *buttons), gap=16, margin=24))
    made.setMinimumWidth(max(440, made.minimumSizeHint().width()))
    made.open()
    return made


def progress_dialog(parent: QWidget, title: str) -> tuple[QDialog, QProgressBar]:
    """Cancel only hides it. The caller deletes it."""
    made, bar = QDialog(parent.window()), QProgressBar(textVisible=False)
    made.setWindowTitle(title)
    bar.setAccessibleName(title)
    made.setLayout(column(label(title, "lead"), bar, row(None, button(tr("Cancel"), made.reject)), gap=16, margin=24))
    made.setMinimumWidth(440)
    made.open()
    return made, bar


def ask(parent: QWidget, title: str, consequence: str, verb: str, action: Callable[[], object]) -> QDialog:
    return dialog(parent, title, note(consequence, ""), confirm=(verb, action))


def complain(parent: QWidget, error: ShockballError) -> QDialog:
    return dialog(parent, tr("That did not work"), note(error.cause, ""), note(error.remedy))


def open_folder(parent: QWidget, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        complain(parent, Refusal(tr("{folder} cannot be made: {reason}.", folder=folder, reason=error.strerror)))
        return
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
        complain(
            parent,
            Refusal(tr("This computer has no program to show a folder with."), tr("It is {folder}", folder=folder)),
        )
