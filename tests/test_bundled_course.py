"""The course itself. `--seeds N` tries more variants of every step."""

import re
from pathlib import Path

import pytest

from tutor.course.course import Course
from tutor.course.index import lesson_files
from tutor.display.prose import plain
from tutor.grading.library import Library
from tutor.locations import bundled_course
from tutor.steps.base import Context
from tutor.teach.authoring.check import lesson_problems, structure_problems
from tutor.teach.authoring.cues import MOST_GAIN, ShownChoices, cues
from tutor.teach.authoring.translations import findings
from tutor.translation.language import speaking

FILES = list(map(Path, lesson_files(bundled_course() / "lessons")))
NOT_PROSE = re.compile(r"(`+).*?\1|\$+[^$]*\$+|（[^（）]*）|\*[A-Z][^*]*\*", re.DOTALL)
ENGLISH = re.compile(r"\b[A-Za-z][a-z]+(?: [a-z]{2,})+")


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TUTOR_HOME", str(tmp_path_factory.mktemp("home")))
        course = Course()
        assert list(structure_problems(course)) == []
    return course


@pytest.fixture(scope="module")
def steps(course):
    return [step for outline in course.outlines for step in course.lesson(outline.id).steps]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_keys_pass_and_mistakes_fail(course, seeds, file):
    (outline,) = [outline for outline in course.outlines if outline.path == str(file)]
    assert list(map(str, lesson_problems(course, outline, seeds))) == []


def test_the_course_is_whole(course, steps):
    exercises = Library(course.solutions).exercises()
    assert sum(not outline.extra for outline in course.outlines) >= 54
    assert {step.exercise_id for step in steps} - {None} == set(exercises)
    assert len(exercises) >= 70
    assert len({step.experiment for step in steps if step.kind == "experiment"}) >= 22


def test_every_lesson_has_terms_and_varied_questions(course):
    for outline in course.outlines:
        kinds = [step.kind for step in outline.steps if step.graded]
        assert len(kinds) >= 6 and len(set(kinds)) >= 3 and outline.terms, outline.id


def test_every_question_has_a_hint_and_an_explanation(steps):
    assert [step.id for step in steps if step.graded and not (step.hints and step.explain)] == []
    choices = [choice for step in steps for choice in getattr(step, "choices", ())]
    assert [choice.text for choice in choices if not (choice.correct or choice.say)] == []


@pytest.fixture(scope="module")
def in_chinese(course, steps):
    """Some variants of every step that asks no code, each with its step."""
    context, variants = Context(course.solutions), []
    with speaking("zh"):
        Course()
        for step in (step for step in steps if step.kind != "code"):
            count = (2 if step.runs_code else 6) if step.kind == "choice" else 1
            posed = [step.pose(seed, context) for seed in range(count)]
            variants.append((step, [(x.prompt, x.key) for x in posed]))
    return variants


def test_no_cue_gives_choices_away_and_no_english_is_left_in_chinese(in_chinese):
    for wording in (lambda prompt: prompt, lambda prompt: prompt.original):
        questions = [
            [
                ShownChoices(tuple(map(plain, wording(x).choices)), key.choices, x.several)
                for x, key in variants
            ]
            for step, variants in in_chinese
            if step.kind == "choice"
        ]
        assert [cue for cue in cues(questions) if cue.success - cue.chance > MOST_GAIN] == []
    assert len({len(x.right) for each in questions for x in each if x.several}) >= 3
    english = {
        (step.id, found)
        for step, variants in in_chinese
        for prompt, _key in variants
        for text in (prompt.text, prompt.note, *prompt.choices, *captions(prompt.plot))
        for found in ENGLISH.findall(NOT_PROSE.sub("|", text))
    }
    assert english == set()


def captions(plot):
    return (plot.title, plot.x_label, plot.y_label, *(x.label for x in plot.series)) if plot else ()


def test_every_text_has_a_faithful_chinese_translation(course):
    found = dict(findings(course))["zh"]
    assert (found.problems, found.stale, found.missing) == ([], [], [])
    assert found.total > 10_000


def forms_of(step):
    """Each decision that a choice step's givens or pool can bring is a form of its own."""
    choices = getattr(step, "choices", ())
    turning = sum(isinstance(choice.correct, str) for choice in choices)
    pooled = sum(choice.correct is True for choice in choices) if choices and step.show else 1
    return max(turning, pooled)


def test_every_idea_that_an_exam_can_ask_has_three_forms(course):
    for outline in course.outlines:
        steps = course.lesson(outline.id).steps
        for idea in (x for x in steps if x.graded and not (x.practises or x.needs_computer)):
            family = [x for x in steps if idea.id in (x.id, x.practises)]
            assert sum(map(forms_of, family)) >= 3, f"{outline.id}/{idea.id}"


def test_every_chapter_has_output_to_read_a_problem_in_parts_and_a_case_study(course):
    for chapter in course.chapters():
        steps = [x for outline in chapter.lessons for x in course.lesson(outline.id).steps]
        on_paper = [x for x in steps if x.graded and not x.needs_computer]
        assert sum(x.runs_code for x in on_paper) >= 8, chapter.number
        assert any(x.stem for x in on_paper), chapter.number
        assert any(x.kind == "predict" and x.library for x in steps), chapter.number
