"""The parts of the contract that Deskhand declares: in OpenAPI, in its commands and in its settings."""

import json
import re
from importlib.metadata import entry_points

import click
from platformdirs import user_data_path

from release.desks import Settings
from release.shapes import of_schema
from support.data import OrderEntry

_JSON = "application/json"
_EVENTS = "GET /api/v1/conversations/{}/events"


def declared(site):
    openapi = site.client().get("/openapi.json").raise_for_status().json()
    return {
        "routes": _routes(openapi),
        "events": _events(openapi),
        "commands": _commands(),
        "settings": _settings(),
        "order_file": _order_file(),
    }


def _routes(openapi):
    found = {}
    for name, operation in _operations(openapi):
        found[name] = {"for": "staff" if "staff" in operation.get("tags", ()) else "any bearer"}
        for parameter in operation.get("parameters", ()):
            if parameter["in"] != "path":
                place = f"{name} > {parameter['in']} {parameter['name']}"
                found |= of_schema(place, parameter["schema"], openapi, "accepts", parameter.get("required"))
        if body := operation.get("requestBody"):
            schema = body["content"].get(_JSON, {}).get("schema", {})
            found |= of_schema(f"{name} > body", schema, openapi, "accepts", body.get("required"))
        for status, response in operation["responses"].items():
            found[f"{name} > {status}"] = {}
            if (content := response.get("content", {}).get(_JSON)) and (name, status) != (_EVENTS, "200"):
                found |= of_schema(f"{name} > {status}", content["schema"], openapi, "gives")
    return found


def _events(openapi):
    def named(schema):
        return (
            named(openapi["components"]["schemas"][schema["$ref"].split("/")[-1]])
            if "$ref" in schema
            else schema
        )

    answer = named(dict(_operations(openapi))[_EVENTS]["responses"]["200"]["content"][_JSON]["schema"])
    found = {}
    for event in map(named, named(answer["properties"]["events"]["items"])["oneOf"]):
        found |= of_schema(event["properties"]["type"]["const"], event, openapi, "gives")
    return found


def _operations(openapi):
    for path, methods in openapi["paths"].items():
        for method, operation in methods.items():
            yield (
                f"{method.upper()} {re.sub(r'{.*?}', '{}', path)}",
                operation,
            )  # a parameter's name is not sent


def _commands():
    [script] = entry_points(group="console_scripts", name="deskhand")
    return _command("deskhand", script.load(), None)


def _command(name, command, parent):
    context, found, place = click.Context(command, parent), {name: {}}, 0
    for parameter in command.params:
        info = parameter.to_info_dict()
        kind, is_option = info["type"], isinstance(parameter, click.Option)
        place += not is_option
        facts = {"accepts": [kind["param_type"].removesuffix("Range")], "takes": parameter.nargs}
        facts |= {"default": json.loads(json.dumps(info["default"], default=str))}
        optional = {
            "values": sorted(kind["choices"]) if "choices" in kind else None,
            "minimum": kind.get("min"),
            "maximum": kind.get("max"),
            "required": parameter.required or None,
            "repeats": parameter.multiple or None,
        }
        facts |= {fact: value for fact, value in optional.items() if value is not None}
        # Under each spelling, so that another may be added.
        for label in parameter.opts + parameter.secondary_opts if is_option else [f"argument {place}"]:
            found[f"{name} > {label}"] = facts
    for child in command.list_commands(context) if isinstance(command, click.Group) else ():
        found |= _command(f"{name} {child}", command.get_command(context, child), context)
    return found


def _settings():
    schema, defaults = Settings.model_json_schema(by_alias=False), Settings().model_dump(mode="json")
    if defaults["data"] == str(user_data_path("deskhand")):
        defaults["data"] = "deskhand, in the user's data folder"
    found = {"environment": {"empty is unset": Settings.model_config["env_ignore_empty"]}}
    for name, field in Settings.model_fields.items():
        alias = field.validation_alias or Settings.model_config["env_prefix"] + name
        for variable in getattr(alias, "choices", [alias]):
            place = f"environment > {variable.upper()}"
            found |= of_schema(place, schema["properties"][name], schema, "accepts", field.is_required())
            found[place]["default"] = defaults[name]
    return found


def _order_file():
    schema = OrderEntry.model_json_schema()
    return of_schema("order", schema, schema, "accepts")
