"""The template's functions under the emulator, with stand-ins for the gateway and the schedule."""

import base64
import gzip
import itertools
import json
import re
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

from samtranslator.yaml_helper import yaml_parse

from . import events
from .client import Reply
from .cloudformation import change_resource
from .emulator import Function
from .postgres import OWNER, password
from .queue import Queue
from .settings import ROOT, SITE_PATHS, operations

# Shared by all deployments, so that one on a restored database does not repeat a minute.
MINUTES = (datetime(2030, 1, 1, tzinfo=UTC) + timedelta(minutes=count) for count in itertools.count())

# migrate keeps 15 of these back for its answer.
SHORT_MIGRATION_SECONDS = 19


@cache
def declared():
    """Each function's properties in the template, by its name without the stack's."""
    template = yaml_parse((ROOT / "infra/template.yaml").read_text())
    functions = [
        template["Globals"]["Function"] | resource["Properties"]
        for resource in template["Resources"].values()
        if resource["Type"] == "AWS::Serverless::Function"
    ]
    return {function["FunctionName"]["Fn::Sub"].partition("-")[2]: function for function in functions}


def login(name):
    """None for a function that has no database."""
    if not (url := declared()[name]["Environment"]["Variables"].get("DATABASE_URL")):
        return None
    return OWNER if name == "migrate" else re.search(r"postgres://(\w+):", json.dumps(url))[1]


def logins():
    return {login(name) for name in declared()} - {None}


@cache
def routes():
    """Those without parameters first, as the gateway prefers them."""
    pages = [("GET", path, {"x-function": "site", "security": [{}]}) for path in SITE_PATHS]
    found = []
    for method, path, operation in sorted([*operations(), *pages], key=lambda route: route[1].count("{")):
        pattern = re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path).replace("{proxy+}", "(?P<proxy>.*)")
        found.append((f"{method} {path}", re.compile(f"{method} {pattern}"), operation))
    return found


def gateway_event(request):
    """Gives the function that the request is routed to, and its event."""
    for key, pattern, operation in routes():
        if match := pattern.fullmatch(f"{request.method} {request.path}"):
            is_public = operation.get("security") == [{}]
            return operation["x-function"], events.http_api(request, key, match.groupdict(), is_public)
    raise AssertionError(f"no route takes {request.method} {request.path}")


def gateway_body(result):
    """The bytes that the gateway sends on, as a client unpacks them."""
    assert "statusCode" in result, result
    body = result.get("body") or ""
    sent = base64.b64decode(body) if result["isBase64Encoded"] else body.encode()
    return gzip.decompress(sent) if result["headers"].get("content-encoding") == "gzip" else sent


def gateway_reply(result):
    text = gateway_body(result).decode()
    return Reply(result["statusCode"], result["headers"], text)


class Deployment:
    def __init__(self, address, sqs, logs):
        self.address, self.queue = address, Queue(sqs)
        self.functions = {
            name: Function(name, Path(function["CodeUri"]).name, self.variables(name), logs)
            for name, function in declared().items()
        }

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        for function in self.functions.values():
            function.kill()

    def __getitem__(self, name):
        return self.functions[name]

    def variables(self, name):
        """Only those that the template gives this function. An unset parameter is an empty text."""
        values = {"DATABASE_URL": self.address.url(login(name)), "KARE_QUEUE_URL": self.queue.url}
        values |= {each.replace("kare_login", "KARE_PASSWORD").upper(): password(each) for each in logins()}
        function = declared()[name]
        return {variable: values.get(variable, "") for variable in function["Environment"]["Variables"]} | {
            "KARE_LOG": "debug",
            "AWS_LAMBDA_FUNCTION_TIMEOUT": function["Timeout"],
        }

    def migrate(self):
        answer = change_resource(self["migrate"], "Create")
        assert answer["Status"] == "SUCCESS", answer["Reason"]

    def fail_to_migrate(self):
        """With little time, since migrate waits long for a database that is away."""
        self["migrate"].kill()
        self["migrate"].variables["AWS_LAMBDA_FUNCTION_TIMEOUT"] = SHORT_MIGRATION_SECONDS
        answer = change_resource(self["migrate"], "Create")
        assert (answer["Status"], bool(answer["Reason"])) == ("FAILED", True)

    def send(self, request):
        name, event = gateway_event(request)
        return gateway_reply(self[name].invoke(event))

    def fire(self, minute=None):
        """The schedule's event, for a new minute unless one is given."""
        return self["generate-tick"].invoke(events.schedule(minute or next(MINUTES)))

    def tick(self):
        """Gives the new level's id."""
        result = self.fire()
        assert result.get("outcome") == "made", result
        return result["level_id"]

    def settle(self):
        """The schedule's event for `events`."""
        return self["events"].invoke(events.schedule(next(MINUTES)))

    def working(self, workers=2):
        """While this is open, the queue's messages reach the workers."""
        return self.queue.feeding(self["simulate-worker"], workers)
