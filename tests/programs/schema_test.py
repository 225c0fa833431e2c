"""Tries the schema that cellfall-match3 prints with the jsonschema package. Its argument is the program's path."""
import copy
import json
import pathlib
import re
import subprocess
import sys
import unittest

from jsonschema import Draft7Validator

PROGRAM = sys.argv.pop(1)
ROOT = pathlib.Path(__file__).resolve().parents[2]
FORMATS = ROOT / "tests/data/formats"


def run(*arguments, level=None):
    return subprocess.run([PROGRAM, *arguments], input=json.dumps(level), capture_output=True, encoding="utf-8",
                          cwd=FORMATS, check=False)


def load(path):
    return json.loads(re.sub(r"^\s*//.*", "", path.read_text(encoding="utf-8"), flags=re.MULTILINE))


def written(level):
    """The level as the library writes it."""
    return json.loads(run("import", "--no-check", "-", level=level).stdout)


def objects(value):
    """Every object in a file, but those of its `extra`."""
    if isinstance(value, dict):
        yield value
        value = [inner for key, inner in value.items() if key != "extra"]
    if isinstance(value, list):
        for inner in value:
            yield from objects(inner)


SCHEMA = json.loads(run("schema").stdout)
VALIDATOR = Draft7Validator(SCHEMA)
SMALL = {"grid": ["....", "....", "....", "...."]}
BOOK = load(FORMATS / "book-2.json")
# Between them, these have every key.
FULL = [load(FORMATS / "level-1.json"), load(FORMATS / "level-2.json"), BOOK,
        {**SMALL, "$schema": "s.json", "gravity": "up", "scoring": "samegame", "detectors": ["square"],
         "portals": [{"from": [0, 0], "to": [1, 3]}],
         "rules": {"extends": {"$schema": "s.json", "specials": [{"name": "own", "effect": {"custom": "own"}}]}}}]


class SchemaTest(unittest.TestCase):
    def test_it_is_a_schema_that_describes_every_key(self):
        Draft7Validator.check_schema(SCHEMA)
        described = {}
        for each in objects(SCHEMA):
            if each.get("additionalProperties") is False:
                self.assertTrue(all(key["description"] for key in each["properties"].values()), each)
                described.update(each["properties"])
        self.assertEqual(set(described) - {key for each in objects(FULL) for key in each}, set())

    def test_it_takes_all_that_we_ship_and_write(self):
        shipped = [load(path) for path in sorted(ROOT.glob("examples/match3/*/*.json"))]
        self.assertGreater(len(shipped), 23)
        for file in shipped + FULL:
            VALIDATOR.validate(file)
            level = file if "grid" in file else {**SMALL, "rules": file}
            if level.get("rules") != "book.json":
                VALIDATOR.validate(written(level))

    def test_it_takes_no_unknown_key(self):
        for file in copy.deepcopy(FULL):
            for each in list(objects(file)):
                each["unknown"] = 1
                self.assertFalse(VALIDATOR.is_valid(file), each)
                del each["unknown"]

    def test_it_refuses_values_that_the_program_does(self):
        for wrong in [{"grid": None}, {"grid": ["..x."]}, {"mode": "drag"}, {"moves": "9"}, {"rules": "sweet"},
                      {"format": 3}, {"format": 1, "luck": 5}, {"walls": [[[0, 0]]]}, {"goals": [{"count": 1}]},
                      {"sources": {"G": {}}}, {"rules": {"blockers": [{"name": "pot", "hit_by": "wind"}]}}]:
            self.assertFalse(VALIDATOR.is_valid({**SMALL, **wrong}), wrong)
            self.assertEqual(run("check", "-", level={**SMALL, **wrong}).returncode, 2, wrong)

    def test_its_ranges_are_those_of_the_program(self):
        ranged = {key: rule for key, rule in SCHEMA["definitions"]["level"]["properties"].items() if "minimum" in rule}
        self.assertIn("colors", ranged)
        for key, rule in ranged.items():
            for value in rule["minimum"] - 1, rule["minimum"], rule["maximum"], rule["maximum"] + 1:
                refused = f"{key}: is {value}" in run("check", "-", level={**SMALL, key: value}).stderr
                self.assertEqual(VALIDATOR.is_valid({**SMALL, key: value}), not refused, (key, value))


unittest.main()
