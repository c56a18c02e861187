"""Comparing two OpenAPI documents by what a client of the older one can rely on."""

import math
from functools import reduce
from itertools import product

METHODS = {"get", "put", "post", "delete", "patch", "head", "options"}
LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"]
UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"]
EXACT = ["format", "pattern", "default"]


def operations(document):
    """By a name such as `GET /api/me`."""
    return {
        f"{method.upper()} {path}": operation
        for path, item in document["paths"].items()
        for method, operation in item.items()
        if method in METHODS
    }


def resolve(document, node):
    while "$ref" in node:
        target = reduce(dict.get, node["$ref"].split("/")[1:], document)
        node = target | {key: value for key, value in node.items() if key != "$ref"}
    return node


def merge(one, other):
    fields = [one.get("properties", {}), other.get("properties", {})]
    shared = {name: {"allOf": [each[name] for each in fields]} for name in fields[0].keys() & fields[1]}
    required = one.get("required", []) + other.get("required", [])
    return one | other | {"properties": fields[0] | fields[1] | shared, "required": required}


def forms(document, schema):
    """The forms that a value can take. Each has one type, and no $ref, allOf or oneOf at its top."""
    own = dict(resolve(document, schema))
    factors = [forms(document, part) for part in own.pop("allOf", [])]
    for keyword in ("oneOf", "anyOf"):
        if keyword in own:
            factors.append([form for choice in own.pop(keyword) for form in forms(document, choice)])
    if "const" in own:
        own["enum"] = [own.pop("const")]
    if isinstance(own.get("type"), list):
        factors.append([{"type": name} for name in own.pop("type")])
    merged = [reduce(merge, parts, own) for parts in product(*factors)]
    return [{"type": "null"} if form.get("type") == "null" else form for form in merged]


def type_of(form):
    return form.get("type", "anything")


class Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new

    def breaks(self):
        now = operations(self.new)
        for name, operation in operations(self.old).items():
            if name in now:
                yield from self.operation(name, operation, now[name])
            else:
                yield f"{name}: is gone"

    def operation(self, where, old, new):
        if old["operationId"] != new.get("operationId"):
            yield f"{where}: its operationId was {old['operationId']}"
        was_open, is_open = is_public(self.old, old), is_public(self.new, new)
        if was_open != is_open:
            yield f"{where}: {'now needs a' if was_open else 'now needs no'} token"
        yield from self.parameters(where, old, new)

        body, body_now = old.get("requestBody", {}), resolve(self.new, new.get("requestBody", {}))
        if body_now.get("required") and not body.get("required"):
            yield f"{where} request: is now required"
        yield from self.content(f"{where} request", body, body_now, is_input=True)

        for status, reply in old["responses"].items():
            if status not in new["responses"]:
                yield f"{where} {status}: is gone"
                continue
            reply_now = resolve(self.new, new["responses"][status])
            for header in reply.get("headers", {}).keys() - reply_now.get("headers", {}):
                yield f"{where} {status} header {header}: is gone"
            yield from self.content(f"{where} {status}", reply, reply_now, is_input=False)

    def parameters(self, where, old, new):
        before, after = parameters(self.old, old), parameters(self.new, new)
        for name, parameter in after.items():
            if parameter.get("required") and not before.get(name, {}).get("required"):
                yield f"{where} {name}: is now required"
        for name, parameter in before.items():
            if name in after:
                yield from self.schema(f"{where} {name}", parameter["schema"], after[name]["schema"], True)
            else:
                yield f"{where} {name}: is gone"

    def content(self, where, old, new, is_input):
        for media_type, media in old.get("content", {}).items():
            if (now := new.get("content", {}).get(media_type)) is None:
                yield f"{where} {media_type}: is gone"
            else:
                yield from self.schema(
                    f"{where} body", media.get("schema", {}), now.get("schema", {}), is_input
                )

    def schema(self, where, old, new, is_input):
        before, after = forms(self.old, old), forms(self.new, new)

        def closest(pairs):
            return min((list(self.form(where, *pair, is_input)) for pair in pairs), key=len)

        for form in before:
            alike = [(form, other) for other in after if type_of(other) == type_of(form)]
            yield from closest(alike) if alike else [f"{where}: can no longer be {type_of(form)}"]
        # A request may take new forms. A client would trip over one in a reply.
        for form in [] if is_input else after:
            alike = [(other, form) for other in before if type_of(other) == type_of(form)]
            if not alike:
                yield f"{where}: can now be {type_of(form)}"
            elif len(after) > 1:
                yield from closest(alike)

    def form(self, where, old, new, is_input):
        for keyword in EXACT:
            if old.get(keyword) != new.get(keyword):
                yield f"{where}: its {keyword} was {old.get(keyword)}, and is {new.get(keyword)}"
        for keywords, sign in ((LOWER_BOUNDS, -1), (UPPER_BOUNDS, 1)):
            for keyword in keywords:
                widening = sign * (new.get(keyword, sign * math.inf) - old.get(keyword, sign * math.inf))
                if widening < 0 if is_input else widening > 0:
                    yield f"{where}: its {keyword} was {old.get(keyword)}, and is {new.get(keyword)}"

        if "enum" in old and "enum" in new:
            yield from (
                f"{where}: lost the value {value}" for value in old["enum"] if value not in new["enum"]
            )
        elif "enum" in (new if is_input else old):
            yield f"{where}: is {'now' if is_input else 'no longer'} limited to listed values"

        yield from self.fields(where, old, new, is_input)
        for keyword, suffix in (("items", "[]"), ("additionalProperties", ".*"), ("propertyNames", " keys")):
            if isinstance(old.get(keyword), dict):
                yield from self.schema(where + suffix, old[keyword], new.get(keyword) or {}, is_input)

    def fields(self, where, old, new, is_input):
        before, after = set(old.get("required", [])), set(new.get("required", []))
        if is_input:
            yield from (f"{where}.{name}: is now required" for name in after - before)
            if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
                yield f"{where}: now refuses unknown fields"
        for name, field in old.get("properties", {}).items():
            if name not in new.get("properties", {}):
                yield f"{where}.{name}: is gone"
                continue
            if not is_input and name in before - after:
                yield f"{where}.{name}: may now be absent"
            yield from self.schema(f"{where}.{name}", field, new["properties"][name], is_input)


def is_public(document, operation):
    requirements = operation.get("security", document.get("security", []))
    return not requirements or {} in requirements


def parameters(document, operation):
    listed = [resolve(document, parameter) for parameter in operation.get("parameters", [])]
    return {f"{parameter['in']} {parameter['name']}": parameter for parameter in listed}


def breaks(old, new):
    """A sentence for each removal or change. Additions give none."""
    return sorted(set(Comparison(old, new).breaks()))
