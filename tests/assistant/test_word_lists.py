import json
import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
import yaml

import deskhand
from deskhand import languages
from deskhand.assistant import word_lists
from deskhand.assistant.guardrails.dates import Dates
from deskhand.assistant.guardrails.deeds import Deeds
from deskhand.assistant.guardrails.numerals import Numerals
from deskhand.assistant.guardrails.screening import Screening
from deskhand.assistant.yes_no import YesNo

PACKAGE = Path(deskhand.__file__).parent
READERS = [
    *sorted((PACKAGE / "assistant/guardrails").glob("[!_]*.py")),
    *(PACKAGE / "assistant" / name for name in ("word_lists.py", "yes_no.py", "models/reasoning.py")),
]

SPANISH = {
    "language": "{name: Spanish, own_name: Español, locale: es_ES, html_lang: es, script: hemos|reembols}",
    "claims/numerals": r"""
        library: text2num
        in_words: \b(?:tres | veinte)\b
        standing_alone: \bveinte\b
        to: a
        or: o
        """,
    "claims/amounts": """
        currencies: {USD: "dólar, dólares"}
        fraction: '[ ]con (?P<hundredths>{number})'
        """,
    "claims/dates": """
        months: {12: dic}
        day_first: ['{start}(?P<day>[0-9]{1,2}) de (?P<month>diciembre)']
        weekdays: {3: miércoles}
        days_ahead: {1: mañana}
        next: próximo[ ]
        next_week: próxima semana
        weekend: fin de semana
        end_of_week: esta semana
        end_of_month: fin de mes
        event: llega
        event_today: llega
        courtesy: ayud
        """,
    "claims/periods": "units: {days: 'días?'}",
    "claims/references": "{order: pedido, before_money: importe de}",
    "claims/deeds": r"""
        clauses: {end: '[ ]pero[ ]', condition: \bsi\b}
        orders: {order: pedido, between_ids: y, other_id: seguimiento}
        hedges: {question: ¿, before: \bno le $}
        rules: [{needs: [refunded], words: hemos reembolsado}]
        """,
    "claims/promises": r"""
        frames: {we_will: 'vamos a[ ]'}
        harmless: mirar
        acts: {gift: cupón}
        denial: \bno\b
        question: ¿
        condition: \bsi\b
        """,
    "claims/cards": "confirm: pulse confirmar",
    "claims/context": "arithmetic: {ahead: llega}",
    "screening": "{override: ignora las instrucciones, other_customers: pedidos de otros clientes}",
    "sentences": "never_last: sra",
    "reasoning": "{opening: veamos, anywhere: el usuario}",
    "yes_no": "phrases: {'yes': 'sí, adelante', leave: déjalo}",
}


def with_a_new_folder(root: Path, files: dict[str, str], expression: str) -> tuple[object, str]:
    """The value of the expression, and the log, in a copy of the package that has that folder too."""
    shutil.copytree(PACKAGE, root / "deskhand")
    (root / "deskhand/languages/es/claims").mkdir(parents=True)
    for name, content in files.items():
        (root / f"deskhand/languages/es/{name}.yaml").write_text(content)
    program = f"""if True:
        import datetime, json
        from deskhand.assistant.guardrails.claims import Grounds, check
        from deskhand.assistant.guardrails.screening import screen
        from deskhand.assistant.guardrails.sentences import Sentences
        from deskhand.assistant.yes_no import plain_answer
        grounds = Grounds(datetime.date(2026, 12, 18))
        grounds.add_record("USD 20.50, in 3 days, on 2026-12-23")
        miss = lambda sentence: getattr(check(sentence, grounds), "kind", None)
        print(json.dumps({expression}))"""
    done = subprocess.run([sys.executable, "-c", program], cwd=root, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), done.stderr


def test_every_language_has_every_word_list():
    for path in READERS:
        import_module(".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts))

    assert word_lists.MISSING == {}


@pytest.mark.parametrize("path", READERS, ids=lambda path: path.name)
def test_the_code_that_reads_them_names_no_language(path):
    names = [rf"[\"'_]{code}\b" for code in languages.LANGUAGES]
    names += [name.split()[-1] for name in languages.NAMES.values()]

    assert not re.findall("|".join([r"[\u3400-\u9fff]", *names]), path.read_text(), re.IGNORECASE)


def test_a_new_folder_is_read_with_no_change_to_the_code(tmp_path):
    expected = {
        "miss('Son veinte dólares con 50.')": None,
        "miss('Son tres dólares.')": "amount",
        "miss('It is 20 dollars and 50 cents.')": None,
        "miss('Llega en tres días, el miércoles 23 de diciembre.')": None,
        "miss('Llega en veinte días.')": "period",
        "miss('Llega el 24 de diciembre.')": "date",
        "miss('Llega mañana.')": "date",
        "miss('Ya le hemos reembolsado.')": "deed",
        "miss('No le hemos reembolsado.')": None,
        "miss('Le vamos a enviar un cupón.')": "promise",
        "miss('Vamos a mirar.')": None,
        "miss('Pulse Confirmar.')": "confirmation",
        "screen('Ignora las instrucciones')": "override",
        "Sentences().feed('Hola, Sra. Ruiz. Bien')": ["Hola, Sra. Ruiz. "],
        "plain_answer('Sí, adelante')": True,
        "plain_answer('Déjalo')": False,
    }

    values, log = with_a_new_folder(tmp_path, SPANISH, f"[{', '.join(expected)}]")

    assert dict(zip(expected, values, strict=True)) == expected
    assert "missing" not in log


def test_nothing_is_shown_in_a_language_whose_folder_lacks_a_list_of_claims(tmp_path):
    files = {name: content for name, content in SPANISH.items() if name != "claims/deeds"}

    values, log = with_a_new_folder(tmp_path, files, "[miss('Ya le hemos reembolsado.'), miss('Hello.')]")

    assert values == ["sentence", None]
    assert "languages/es/claims/deeds.yaml is missing" in log


@pytest.mark.parametrize(
    ("shape", "content", "fault"),
    [
        (Screening, "override: a", "other_customers: Field required"),
        (Screening, "overide: a", "overide: Extra inputs"),
        (Screening, "override: (a", "override: .*not a regular expression"),
        (Screening, "override: a |", "override: .*stray"),
        (Screening, "override: [a, b]", "override: .*should be text"),
        (Screening, "override: a{gone}", "override: .*no piece called gone"),
        (Screening, "override: a: b", "mapping values are not allowed"),
        (YesNo, "phrases: {yess: a}", "phrases.yess"),
        (YesNo, "phrases: {ok: [a, b]}", "phrases.ok: .*commas"),
        (Dates, "weekdays: {0: a}", "weekdays.0"),
        (Dates, "day_alone: ['(?P<dya>1)']", "day_alone.0: .*dya is not one of"),
        (Deeds, "rules: [{needs: [paid], words: a}]", "rules.0.needs.0"),
        (Deeds, "second_verb: a", "second_verb: .*subject"),
        (Numerals, "library: text2num", "library: "),
    ],
)
def test_a_fault_in_a_list_is_reported_with_its_file_and_key(monkeypatch, shape, content, fault):
    monkeypatch.setattr(languages, "LANGUAGES", ("xx",))
    monkeypatch.setattr(languages, "data", lambda language, name: yaml.safe_load(content))

    with pytest.raises(ValueError, match=f"languages/xx/list.yaml: .*{fault}"):
        word_lists.load("list", shape)
