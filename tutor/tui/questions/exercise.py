"""A question that is answered with code. The file stays open to work on after a pass."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from tutor.display import prose
from tutor.messages import N_, _
from tutor.study import scaffold
from tutor.study.question import Question
from tutor.tui import keys
from tutor.tui.background import LatestJob, complaints
from tutor.tui.questions.compare import CompareScreen
from tutor.tui.questions.question import QuestionView
from tutor.tui.themes import WIDE
from tutor.tui.widgets.editor import Editor
from tutor.tui.widgets.page import Card
from tutor.worker.early import warm_up


class ExerciseView(QuestionView):
    """An exercise's task beside its editor."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "read_on", N_("Read on")),
        Binding("enter", "write", N_("Write")),
        Binding("enter", "proceed", N_("Continue")),
        Binding("ctrl+s", "answer", N_("Check")),
        Binding("f9", "run_case", N_("Run case")),
        Binding("ctrl+b,f10", "blanks", N_("Blanks"), key_display="^b"),
        Binding("ctrl+o", "edit_outside", N_("Editor")),
        Binding("ctrl+r", "compare", N_("Compare")),
        Binding("ctrl+r", "reveal", N_("Reveal")),
    ]
    box: Editor

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self._debugging = LatestJob(self, self._ran, self._no_verdict)
        self._about_file = Card()
        self.below.append(self._about_file)

    def on_mount(self) -> None:
        warm_up()
        LatestJob[None](self, lambda nothing: None).run(self.question.variant.warm_up)
        if scaffold.has_blanks(self.question) and not (self.question.result or self.resumed):
            self._tell_of_file(scaffold.instruction())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        waiting = not self.question.settled and not self.enter_is_text
        unread = self.page.more_below and self.app.size.width < WIDE and not self.question.result
        return {
            "read_on": waiting and unread,
            "write": waiting and not unread,
            "blanks": scaffold.available(self.question),
        }.get(action, super().check_action(action, parameters))

    def holds_key(self, key: str) -> bool:
        """Code can run for long, so only the keys wait that would throw the check away."""
        return key in ("ctrl+n", *keys.LANGUAGE) and super().holds_key(key)

    def on_paste(self, event: events.Paste) -> None:
        """Code that is pasted on the task is meant for the editor."""
        if not self.box.has_focus:
            self.screen.set_focus(self.box)
            self.box.post_message(events.Paste(event.text).stop())

    def action_read_on(self) -> None:
        self.page.turn(1)

    def action_write(self) -> None:
        self.box.focus()

    def _synchronise(self) -> None:
        """Make the editor and the file agree, without the check that an outside save sets off."""
        self.box.save()
        with self.box.prevent(Editor.SavedOutside):
            self.box.reload()

    def action_answer(self) -> None:
        self._synchronise()
        if not self.box.read_only:
            self.question.cancel()
            self.check(self.answer)

    def action_blanks(self) -> None:
        """Change between a solution with blanks and the bare starter."""
        self._synchronise()
        with complaints(self):
            change = scaffold.start_over if scaffold.has_blanks(self.question) else scaffold.give
            self._tell_of_file(change(self.question))
        self._synchronise()
        self.box.select_gap()
        self.screen.set_focus(self.box)
        self.page.bring_up(self._about_file)

    def _tell_of_file(self, notice: str) -> None:
        if scaffold.has_blanks(self.question):
            notice += "\n" + _("To write it all yourself, press Ctrl+B.")
        self._about_file.show(self.box.file.path.name, notice)

    def action_run_case(self) -> None:
        self._synchronise()
        if not (self._checking.busy or self._debugging.busy):
            code = self.answer
            self.feedback.show(_("Running…"))
            self._debugging.run(lambda: self.question.run_case(code))

    def _ran(self, markdown: str) -> None:
        self.feedback.show(_("Your code on the failing case"), prose.render(markdown))
        self.feedback.border_subtitle = _("not recorded")
        self.page.bring_up(self.feedback)

    def check(self, answer: str, only_passes: bool = False) -> None:
        self._debugging.drop()
        self._about_file.show("")
        super().check(answer, only_passes)
        self.page.bring_up(self.feedback)

    def on_editor_saved_outside(self) -> None:
        self.question.cancel()
        self.check(self.answer, only_passes=True)

    def action_edit_outside(self) -> None:
        """The other editor will hide the task, so an untouched starter takes it along."""
        self._synchronise()
        with complaints(self):
            self.question.write_files(with_task=True)
        self._synchronise()
        self.box.edit_outside()

    def settle(self) -> None:
        if self.answer == self.question.last_answer:  # or else the learner is still typing
            self.take_focus()

    def action_compare(self) -> None:
        question = self.question
        self.app.push_screen(CompareScreen(self.answer, question.solution, question.prompt.starter))
