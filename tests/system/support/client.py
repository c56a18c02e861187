"""Calling the API as somebody. A stack is anything with `send(request)`."""

import json
from dataclasses import dataclass, field
from uuid import uuid4

import requests

from .processes import PATIENCE


def new_id():
    return str(uuid4())


def http(method, url, timeout=PATIENCE, **options):
    with requests.Session() as session:
        # A proxy in the environment must not get loopback requests.
        session.trust_env = False
        return session.request(method, url, timeout=timeout, **options)


@dataclass(frozen=True)
class User:
    id: str = field(default_factory=new_id)
    is_admin: bool = False


@dataclass(frozen=True)
class Request:
    user: User | None
    method: str
    path: str
    query: dict
    body: str | None
    headers: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Reply:
    status: int
    headers: dict
    text: str

    def json(self):
        return json.loads(self.text)


@dataclass(frozen=True)
class Caller:
    stack: object
    user: User | None

    @property
    def id(self):
        return self.user.id

    def send(self, method, path, body=None, **query):
        text = None if body is None else json.dumps(body, ensure_ascii=False)
        return self.stack.send(Request(self.user, method, path, query, text))

    def expect(self, status, method, path, body=None, **query):
        reply = self.send(method, path, body, **query)
        assert reply.status == status, f"{method} {path}: {reply.text}"
        return reply.json()

    def get(self, path, **query):
        return self.expect(200, "GET", path, **query)

    def post(self, path, body, status=201):
        return self.expect(status, "POST", path, body)


def guest(stack):
    return Caller(stack, None)


def player(stack):
    return Caller(stack, User())


def admin(stack):
    return Caller(stack, User(is_admin=True))
