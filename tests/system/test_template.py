"""Expands and lints infra/template.yaml offline, and holds it against the code and the contract.

Each check takes the expanded template. The last test plants errors to show that the checks see them.
"""

import json
import re
import tomllib
from collections import Counter
from itertools import product

import boto3
import pytest
from cfnlint.api import ManualArgs, lint
from samtranslator.parser.parser import Parser
from samtranslator.translator.translator import Translator
from samtranslator.yaml_helper import yaml_parse

from support.settings import CONTRACT, CRATES, REGION, ROOT, SITE_PATHS

SOURCE = (ROOT / "infra/template.yaml").read_text()

SITE_ROUTES = {f"GET {path}": ("site", "NONE") for path in SITE_PATHS}
RELEASED_PARAMETERS = """
    Size AlarmEmail CorsOrigins TickSchedule NoLevelMinutes ReserveConcurrency LogLevel LogRetentionDays
    LoginRevision BackupDays ProtectDatabase DatabaseSnapshot ExistingDatabase ExistingDatabaseSecret
    ExistingSubnets ExistingSecurityGroup CertificateLayer JwtIssuer JwtAudiences OidcAuthorizeUrl
    OidcTokenUrl OidcClientId WiktionaryContact WiktionaryUrl LlmUrl LlmModel LlmKeySecret
"""
RELEASED_OUTPUTS = """
    ApiUrl ConsoleUrl UserPoolId AppClientId AlarmTopic DeadLetterQueueUrl DatabaseInstance DatabaseAddress
    OwnerSecret OperatorSubnet OperatorSecurityGroup
"""
ONE_VCPU_MB = 1769
# A balance is one chunk.
LONGEST_CHUNK_SECONDS = 60
DATABASE_GIB = {"db.t4g.small": 2, "db.m7g.xlarge": 16}
# RDS allows a connection for each 9,531,392 bytes that the system leaves, taken here as three quarters.
CONNECTIONS_PER_GIB = 0.75 * 2**30 / 9_531_392
# An account starts with 1,000, of which 100 cannot be reserved.
RESERVABLE_CONCURRENCY = 900
NEW_ACCOUNT_CONCURRENCY = 10
ZONES_WITHOUT_PROXY = ["use1-az3", "usw1-az2"]
RATE = r"rate\((1 (minute|hour|day)|([2-9]|[1-9]\d+) (minutes|hours|days))\)"


def expand(source):
    """What CloudFormation gets once the code is uploaded. A function's bucket key is its crate."""
    template = json.loads(json.dumps(yaml_parse(source)))
    for resource in template["Resources"].values():
        if resource["Type"] == "AWS::Serverless::Function":
            folder = (ROOT / "infra" / resource["Properties"]["CodeUri"]).resolve()
            resource["Properties"]["CodeUri"] = f"s3://code/{folder.relative_to(ROOT / 'functions')}"
    translator = Translator(None, Parser(), boto_session=boto3.Session(region_name=REGION))
    return translator.translate(template, parameter_values={}, passthrough_metadata=True)


def resources(template, kind):
    found = template["Resources"].items()
    return {name: item.get("Properties", {}) for name, item in found if item["Type"] == f"AWS::{kind}"}


def functions(template):
    return resources(template, "Lambda::Function")


def database_functions(template):
    return {name: function for name, function in functions(template).items() if crate(function) != "site"}


def properties(template, name):
    return template["Resources"][name]["Properties"]


def crate(function):
    return function["Code"]["S3Key"]


def variables(function):
    return function["Environment"]["Variables"]


def target(reference):
    """The resource that a Ref, a GetAtt or a Sub with one variable names."""
    [(kind, value)] = reference.items()
    if kind == "Fn::Sub":
        [name] = re.findall(r"\$\{(\w+)", value)
        return name
    return value if kind == "Ref" else value[0]


def at_size(template, value, size):
    """A setting's value at one Size, with every condition true."""
    match value:
        case {"Fn::If": [_, chosen, _]}:
            return at_size(template, chosen, size)
        case {"Fn::FindInMap": keys}:
            mapping, row, column = (at_size(template, key, size) for key in keys)
            return template["Mappings"][mapping][row][column]
        case {"Ref": "Size"}:
            return size
    return value


def sent(template, name, **conditions):
    """A resource's properties as its service gets them, under these conditions."""

    def resolve(value):
        match value:
            case {"Fn::If": [condition, if_true, if_false]} if condition in conditions:
                return resolve(if_true if conditions[condition] else if_false)
            case dict():
                items = {key: resolve(item) for key, item in value.items()}
                return {key: item for key, item in items.items() if item != {"Ref": "AWS::NoValue"}}
            case list():
                return [item for item in map(resolve, value) if item != {"Ref": "AWS::NoValue"}]
        return value

    return resolve(properties(template, name))


def rust(*folders):
    return "\n".join(file.read_text() for folder in folders for file in (ROOT / folder).glob("src/**/*.rs"))


def sql_logins():
    text = "\n".join(file.read_text() for file in ROOT.glob("sql/*.sql"))
    return set(re.findall(r"\bkare_login_(\w+)", text))


def emitted_metrics(source):
    """Names that open a tuple in a function that calls logs::metrics."""
    callers = [body for body in re.split(r"\bfn ", source) if "logs::metrics(" in body]
    return {name for body in callers for name in re.findall(r'\("((?:[A-Z][a-z]+){2,})",', body)}


def check_lint(template):
    # The linter sees little inside SAM's own types, so it gets the expanded form.
    findings = lint(json.dumps(template, indent=1), config=ManualArgs(regions=[REGION]))
    assert [f"{found.rule.id} {found.path}: {found.message}" for found in findings] == []


def check_routes(template):
    contract = json.loads(CONTRACT.read_text())
    expected = SITE_ROUTES | {
        f"{method.upper()} {path}": (
            operation["x-function"],
            "NONE" if operation.get("security") == [{}] else "JWT",
        )
        for path, operations in contract["paths"].items()
        for method, operation in operations.items()
    }
    invocable = {
        target(permission["FunctionName"])
        for permission in resources(template, "Lambda::Permission").values()
        if permission["Principal"] == "apigateway.amazonaws.com"
    }
    deployed, routed = {}, set()
    for route in resources(template, "ApiGatewayV2::Route").values():
        integration = properties(template, target(route["Target"]))
        function = target(integration["IntegrationUri"])
        assert route["RouteKey"] not in deployed
        assert integration["PayloadFormatVersion"] == "2.0"
        assert properties(template, function)["Timeout"] < 30
        if route["AuthorizationType"] == "JWT":
            assert properties(template, target(route["AuthorizerId"]))["AuthorizerType"] == "JWT"
        deployed[route["RouteKey"]] = (crate(properties(template, function)), route["AuthorizationType"])
        routed.add(function)
    assert deployed == expected
    assert invocable == routed
    assert properties(template, "Stage")["StageName"] == "$default"


def check_cors(template):
    methods = {route["RouteKey"].split()[0] for route in resources(template, "ApiGatewayV2::Route").values()}
    cors = properties(template, "Api")["CorsConfiguration"]
    assert set(cors["AllowMethods"]) == methods
    assert {"authorization", "if-none-match"} <= set(cors["AllowHeaders"])
    assert {"etag", "retry-after"} <= set(cors["ExposeHeaders"])


def check_sign_in(template):
    [group] = re.findall(r'ADMIN_GROUP: &str = "(\w+)"', rust("shared/common"))
    assert properties(template, "Admins")["GroupName"] == group
    audience = at_size(template, properties(template, "Authorizer")["JwtConfiguration"]["Audience"], None)
    assert set(map(target, audience)) == set(resources(template, "Cognito::UserPoolClient"))
    own, other = (variables(sent(template, "SiteFunction", OwnUsers=choice)) for choice in (True, False))
    for folder, name, output, variable, parameter in [
        ("console", "ConsoleClient", "ConsoleUrl", "KARE_OIDC_CLIENT_ID", "OidcClientId"),
        ("play", "PlayerClient", "GameUrl", "KARE_OIDC_PLAYER_CLIENT_ID", "OidcPlayerClientId"),
    ]:
        client, address = properties(template, name), {"Fn::Sub": f"${{Api.ApiEndpoint}}/{folder}/"}
        assert client["CallbackURLs"] == [template["Outputs"][output]["Value"]] == [address]
        assert (client["AllowedOAuthFlows"], client.get("GenerateSecret")) == (["code"], None)
        assert (own[variable], other[variable]) == ({"Ref": name}, {"Ref": parameter})
    assert "ALLOW_REFRESH_TOKEN_AUTH" in properties(template, "PlayerClient")["ExplicitAuthFlows"]
    assert properties(template, "Users")["AdminCreateUserConfig"] == {"AllowAdminCreateUserOnly": False}


def check_google_and_apple(template):
    for google, apple in product([True, False], repeat=2):
        offered = ["COGNITO", *[{"Ref": "Google"}] * google, *[{"Ref": "Apple"}] * apple]
        for name in ("PlayerClient", "AppClient"):
            client = sent(template, name, WithGoogle=google, WithApple=apple, GivenAppCallbacks=True)
            assert client["SupportedIdentityProviders"] == offered
    assert properties(template, "ConsoleClient")["SupportedIdentityProviders"] == ["COGNITO"]
    for name, field in {"Google": "client_secret", "Apple": "private_key"}.items():
        secret = properties(template, name)["ProviderDetails"][field]
        assert secret == {"Fn::Sub": "{{resolve:secretsmanager:${" + target(secret) + "}}}"}
        assert template["Resources"][name]["Condition"] == f"With{name}"


def check_the_site_reaches_no_database(template):
    site = properties(template, "SiteFunction")
    assert site.keys() & {"VpcConfig", "Layers"} == set()
    assert "secretsmanager" not in json.dumps(site)
    assert "VPC" not in json.dumps(properties(template, target(site["Role"])))
    assert all("VpcConfig" in function for function in database_functions(template).values())


def check_a_released_stack_can_be_updated(template):
    assert set(RELEASED_PARAMETERS.split()) <= template["Parameters"].keys()
    assert all("Default" in parameter for parameter in template["Parameters"].values())
    assert set(RELEASED_OUTPUTS.split()) <= template["Outputs"].keys()
    # Under another name, a route would be made while the old one still holds its key.
    routes = resources(template, "ApiGatewayV2::Route")
    names = {route["RouteKey"]: name for name, route in routes.items()}
    assert (names["GET /console"], names["GET /console/{proxy+}"]) == ("GetConsole", "GetConsoleProxy")
    app = sent(template, "AppClient", GivenAppCallbacks=False)
    assert app.keys() == {"UserPoolId", "ExplicitAuthFlows", "PreventUserExistenceErrors"}


def check_sign_out(template):
    for client in resources(template, "Cognito::UserPoolClient").values():
        assert client.get("LogoutURLs") == client["CallbackURLs"]
    cognito = variables(sent(template, "SiteFunction", OwnUsers=True))
    domain = cognito["KARE_OIDC_AUTHORIZE_URL"]["Fn::Sub"].removesuffix("/oauth2/authorize")
    assert cognito["KARE_OIDC_LOGOUT_URL"] == {"Fn::Sub": f"{domain}/logout"}
    other = variables(sent(template, "SiteFunction", OwnUsers=False))
    assert other["KARE_OIDC_LOGOUT_URL"] == {"Ref": "OidcLogoutUrl"}


def check_binaries(template):
    workspace = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]
    [triple] = workspace["metadata"]["lambda"]["build"]["target"]
    assert set(map(crate, functions(template).values())) == CRATES
    for name, function in functions(template).items():
        manifest = tomllib.loads((ROOT / "functions" / crate(function) / "Cargo.toml").read_text())
        build = template["Resources"][name]["Metadata"]
        assert function["Architectures"] == [triple.partition("-")[0]]
        assert build["BuildMethod"] == "rust-cargolambda"
        assert [binary["name"] for binary in manifest.get("bin", [])] == [build["BuildProperties"]["Binary"]]


def check_environment(template):
    passwords = {f"KARE_PASSWORD_{login.upper()}" for login in sql_logins()}
    for name, function in functions(template).items():
        source = rust("shared/common", f"functions/{crate(function)}")
        read = set(re.findall(r'"(DATABASE_URL|KARE_[A-Z_]*[A-Z])"', source))
        if "KARE_PASSWORD_" in source:
            read |= passwords
        if "lambda::serve_alone(" in source:
            read.remove("DATABASE_URL")
        assert set(variables(function)) == read, name


def check_logins(template):
    secrets = {
        name: json.loads(secret["GenerateSecretString"]["SecretStringTemplate"])["username"]
        for name, secret in resources(template, "SecretsManager::Secret").items()
    }
    assert sql_logins() == {name.replace("-", "_") for name in CRATES - {"migrate", "site"}}
    assert set(secrets.values()) == {"kare_owner"} | {f"kare_login_{login}" for login in sql_logins()}
    assert {target(entry["SecretArn"]) for entry in properties(template, "Proxy")["Auth"]} == set(secrets)

    passwords = variables(properties(template, "MigrateFunction"))
    for name, function in database_functions(template).items():
        url = variables(function)["DATABASE_URL"]
        assert "sslmode" not in json.dumps(url), name
        if crate(function) != "migrate":
            login = crate(function).replace("-", "_")
            password = passwords[f"KARE_PASSWORD_{login.upper()}"]
            assert secrets[target(password)] == f"kare_login_{login}"
            assert url["Fn::Sub"][0] == f"postgres://kare_login_{login}:{password['Fn::Sub']}@${{Address}}"


def check_roles(template):
    roles = Counter(target(function["Role"]) for function in functions(template).values())
    assert set(roles.values()) == {1}
    for name, function in functions(template).items():
        role = properties(template, target(function["Role"]))
        assert role.get("PermissionsBoundary") == {"Ref": "FunctionBoundary"}, name
        policies = [policy["PolicyDocument"] for policy in role.get("Policies", [])]
        actions = [statement["Action"] for policy in policies for statement in policy["Statement"]]
        assert actions == (["sqs:SendMessage"] if "KARE_QUEUE_URL" in variables(function) else []), name


def check_migration_runs_first(template):
    version = target(properties(template, "Migration")["Version"])
    assert version in resources(template, "Lambda::Version")
    migrate = properties(template, "MigrateFunction")
    assert properties(template, "Migration")["ServiceTimeout"] > migrate["Timeout"]
    for name in functions(template).keys() - {"MigrateFunction"}:
        assert template["Resources"][name].get("DependsOn") in ("Migration", ["Migration"]), name


def check_schedules(template):
    schedules = {}
    for rule in resources(template, "Events::Rule").values():
        expression = rule["ScheduleExpression"]
        if isinstance(expression, dict):
            expression = template["Parameters"][target(expression)]["Default"]
        assert re.fullmatch(RATE, expression)
        schedules[crate(properties(template, target(rule["Targets"][0]["Arn"])))] = expression
    assert schedules == {
        "events": "rate(1 minute)",
        "generate-tick": "rate(1 minute)",
        "simulate-batch": "rate(5 minutes)",
    }

    allowed = re.compile(template["Parameters"]["TickSchedule"]["AllowedPattern"])
    assert all(map(allowed.fullmatch, ["rate(1 minute)", "rate(10 minutes)", "cron(0/5 * * * ? *)"]))
    assert not any(map(allowed.fullmatch, ["rate(1 minutes)", "rate(30 seconds)", "cron(* * * * *)"]))


def check_engines_have_a_cpu(template):
    for name, function in functions(template).items():
        if crate(function) in ("generate-tick", "review", "simulate-batch"):
            assert function["MemorySize"] >= ONE_VCPU_MB, name


def check_queue(template):
    [mapping] = resources(template, "Lambda::EventSourceMapping").values()
    queue = properties(template, target(mapping["EventSourceArn"]))
    worker = properties(template, target(mapping["FunctionName"]))
    assert crate(worker) == "simulate-batch"
    assert worker.get("RecursiveLoop") == "Allow"
    assert (mapping["BatchSize"], mapping["FunctionResponseTypes"]) == (1, ["ReportBatchItemFailures"])
    assert worker["Timeout"] >= 2 * LONGEST_CHUNK_SECONDS
    assert queue["VisibilityTimeout"] >= 6 * worker["Timeout"]
    assert queue["RedrivePolicy"]["maxReceiveCount"] >= 5
    for function in functions(template).values():
        if url := variables(function).get("KARE_QUEUE_URL"):
            assert url == {"Ref": target(mapping["EventSourceArn"])}
    # A throttled delivery counts towards the dead-letter queue.
    for size in template["Parameters"]["Size"]["AllowedValues"]:
        cap = at_size(template, mapping["ScalingConfig"]["MaximumConcurrency"], size)
        assert 2 <= cap < at_size(template, worker["ReservedConcurrentExecutions"], size)


def check_connections_fit(template):
    [each] = re.findall(r"const CONNECTIONS: usize = (\d+);", rust("shared/common"))
    pool = properties(template, "ProxyTarget")["ConnectionPoolConfigurationInfo"]
    for size in template["Parameters"]["Size"]["AllowedValues"]:
        instances = connections = 0
        for function in database_functions(template).values():
            reserved = at_size(template, function["ReservedConcurrentExecutions"], size)
            instances += reserved
            connections += reserved * (2 if crate(function) == "migrate" else int(each))
        memory = DATABASE_GIB[at_size(template, properties(template, "Database")["DBInstanceClass"], size)]
        assert connections <= memory * CONNECTIONS_PER_GIB * pool["MaxConnectionsPercent"] / 100, size
        assert instances <= RESERVABLE_CONCURRENCY, size


def check_database_is_guarded(template):
    database = properties(template, "Database")
    assert database["PubliclyAccessible"] is False
    assert database["StorageEncrypted"] == {"Fn::If": ["FromSnapshot", {"Ref": "AWS::NoValue"}, True]}
    assert template["Parameters"][target(database["BackupRetentionPeriod"])]["MinValue"] >= 1
    assert template["Resources"]["Database"]["DeletionPolicy"] == "Snapshot"
    assert properties(template, "Proxy")["RequireTLS"] is True


def check_the_proxy_waits_for_its_database(template):
    assert template["Resources"]["Proxy"].get("DependsOn") == "Database"


def check_zones(template):
    def zone(subnet, is_given):
        [(kind, value)] = [
            item for item in sent(template, subnet, GivenZones=is_given).items() if "Zone" in item[0]
        ]
        return kind, *value["Fn::Select"]

    for subnet, index in {"SubnetA": 0, "SubnetB": 1, "PublicSubnet": 0}.items():
        # Another default would replace the subnets of every stack that is deployed.
        assert zone(subnet, False) == ("AvailabilityZone", index, {"Fn::GetAZs": ""})
        given = {"Fn::Split": [",", {"Fn::Sub": "${ZoneIds},"}]}
        assert zone(subnet, True) == ("AvailabilityZoneId", index, given)

    allowed = re.compile(template["Parameters"]["ZoneIds"]["AllowedPattern"])
    assert all(map(allowed.fullmatch, ["", "use1-az1,use1-az2", "usw1-az3,usw1-az1", "euc1-az2,euc1-az3"]))
    refused = ["use1-az1", "use1-az1,use1-az1", "us-east-1a,us-east-1b", "use1-az1,use1-az2,use1-az4"]
    for lacking in ZONES_WITHOUT_PROXY:
        refused += [f"{lacking},{lacking[:-1]}1", f"{lacking[:-1]}1,{lacking}"]
    assert list(filter(allowed.fullmatch, refused)) == []


def check_restore(template):
    new, restored = (sent(template, "Database", FromSnapshot=choice) for choice in (False, True))
    brought = {"AllocatedStorage", "DBName", "EngineVersion", "MasterUsername", "StorageEncrypted"}
    assert new.keys() - restored.keys() == brought
    assert restored.keys() - new.keys() == {"DBSnapshotIdentifier"}
    assert target(restored["MasterUserPassword"]) == "OwnerLogin"


def check_a_new_account_has_room(template):
    for name in functions(template):
        assert "ReservedConcurrentExecutions" not in sent(template, name, Reserve=False), name
    [mapping] = resources(template, "Lambda::EventSourceMapping")
    workers = sent(template, mapping, Reserve=False)["ScalingConfig"]["MaximumConcurrency"]
    assert workers + len(resources(template, "Events::Rule")) <= NEW_ACCOUNT_CONCURRENCY / 2


def check_alarms(template):
    common = rust("shared/common")
    [(namespace, dimension)] = re.findall(r'"Namespace": "(\w+)", "Dimensions": \[\["(\w+)"\]\]', common)
    watched = set()
    for alarm in resources(template, "CloudWatch::Alarm").values():
        assert alarm["AlarmActions"] == [{"Ref": "Alarms"}]
        queries = [query for query in alarm.get("Metrics", []) if "MetricStat" in query]
        for metric in [query["MetricStat"]["Metric"] for query in queries] or [alarm]:
            if not metric["Namespace"].startswith("AWS/"):
                [by] = metric["Dimensions"]
                source = rust(f"functions/{crate(properties(template, target(by['Value'])))}")
                assert (metric["Namespace"], by["Name"]) == (namespace, dimension)
                assert metric["MetricName"] in emitted_metrics(source)
                watched.add(metric["MetricName"])
    assert watched == emitted_metrics(rust("functions/generate-tick", "functions/events"))


def check_silent_settling_is_noticed(template):
    """A run that fails writes no metric, and one with nothing to settle writes a zero."""
    alarm = properties(template, "NoSettlingAlarm")
    assert (alarm["Statistic"], alarm["ComparisonOperator"]) == ("SampleCount", "LessThanThreshold")
    assert alarm["TreatMissingData"] == "breaching"
    assert 1 <= alarm["Threshold"] < alarm["Period"] / 60


def check_docs(template):
    deploying = (ROOT / "docs/deploying.md").read_text()
    assert [name for name in template["Parameters"] if f"`{name}`" not in deploying] == []
    operations = (ROOT / "docs/operations.md").read_text()
    alarms = resources(template, "CloudWatch::Alarm").values()
    names = {alarm["AlarmName"]["Fn::Sub"].removeprefix("${AWS::StackName}-") for alarm in alarms}
    assert set(re.findall(r"^### `([a-z-]+)`", operations, re.MULTILINE)) == names
    emitted = emitted_metrics(rust("shared/common", *(f"functions/{name}" for name in CRATES)))
    assert set(re.findall(r"^\| `((?:[A-Z][a-z]+){2,})` \|", operations, re.MULTILINE)) == emitted


CHECKS = [check for name, check in list(globals().items()) if name.startswith("check_")]

PLANTED = [
    (check_lint, "BackupRetentionPeriod:", "BackupRetention:"),
    (check_lint, "ProtocolType: HTTP", "ProtocolType: HTTP\n      Description: !Ref ConsoleClient"),
    (check_routes, '*play, RouteKey: "GET /api/progress"', '*play, RouteKey: "PUT /api/progress"'),
    (check_routes, '*play-public, RouteKey: "GET /healthz"', '*play, RouteKey: "GET /healthz"'),
    (check_routes, '*review, RouteKey: "GET /admin/words"', '*play-public, RouteKey: "GET /admin/words"'),
    (check_routes, "IntegrationUri: !GetAtt TeamsFunction", "IntegrationUri: !GetAtt PlayFunction"),
    (check_sign_in, "GroupName: admin", "GroupName: admins"),
    (check_sign_in, "!Ref ConsoleClient, !Ref PlayerClient]", "!Ref ConsoleClient]"),
    (check_sign_in, "OwnUsers, !Ref PlayerClient,", "OwnUsers, !Ref ConsoleClient,"),
    (check_google_and_apple, "WithApple, !Ref Apple", "WithGoogle, !Ref Apple"),
    (check_google_and_apple, '!Sub "{{resolve:secretsmanager:${AppleKeySecret}}}"', "!Ref AppleKeySecret"),
    (check_the_site_reaches_no_database, "IgnoreGlobals: [VpcConfig, ", "IgnoreGlobals: ["),
    (check_a_released_stack_can_be_updated, "  GetConsoleProxy:", "  GetConsoleFiles:"),
    (check_silent_settling_is_noticed, "Statistic: SampleCount", "Statistic: Sum"),
    (check_cors, "etag, retry-after]", "etag]"),
    (check_sign_out, "LogoutURLs:", "# LogoutURLs:"),
    (check_sign_out, "amazoncognito.com/logout", "amazoncognito.com/oauth2/logout"),
    (check_binaries, "Architectures: [x86_64]", "Architectures: [arm64]"),
    (check_binaries, "Binary: teams", "Binary: team"),
    (check_environment, "KARE_LLM_MODEL:", "KARE_MODEL:"),
    (check_environment, "KARE_PASSWORD_PLAY:", "KARE_PASSWORD_PLAYER:"),
    (check_logins, "postgres://kare_login_play:", "postgres://kare_login_review:"),
    (check_logins, "        - {<<: *scram, SecretArn: !Ref TeamsLogin}\n", ""),
    (check_roles, "Action: sqs:SendMessage,", "Action: sqs:*,"),
    (check_migration_runs_first, "    DependsOn: Migration\n", ""),
    (check_schedules, "rate(5 minutes)", "rate(5 minute)"),
    (check_queue, "VisibilityTimeout: 720", "VisibilityTimeout: 120"),
    (check_connections_fit, "Play: {small: 40,", "Play: {small: 80,"),
    (check_database_is_guarded, "PubliclyAccessible: false", "PubliclyAccessible: true"),
    (check_cors, "PUT, PATCH, DELETE]", "PUT, DELETE]"),
    (check_engines_have_a_cpu, "MemorySize: 1769", "MemorySize: 1024"),
    (check_the_proxy_waits_for_its_database, "DependsOn: Database", ""),
    (check_zones, "!Select [1, !Split", "!Select [0, !Split"),
    (check_zones, "(use1-az3|usw1-az2)", "(use1-az3)"),
    (check_restore, '!If [FromSnapshot, !Ref AWS::NoValue, "20"]', '"20"'),
    (check_restore, '!If [FromSnapshot, !Ref AWS::NoValue, "17"]', '"17"'),
    (check_a_new_account_has_room, "Chunks], 2]", "Chunks], 10]"),
    (check_docs, "{AWS::StackName}-no-level", "{AWS::StackName}-no-levels"),
    (check_alarms, "MetricName: LevelsMade", "MetricName: LevelMade"),
]


@pytest.fixture(scope="module")
def template():
    return expand(SOURCE)


@pytest.mark.parametrize("check", CHECKS)
def test_the_template_passes(template, check):
    check(template)


def test_every_check_has_a_planted_error():
    assert {check for check, _, _ in PLANTED} == set(CHECKS)


@pytest.mark.parametrize(("check", "right", "wrong"), PLANTED)
def test_a_planted_error_is_found(check, right, wrong):
    assert right in SOURCE
    broken = expand(SOURCE.replace(right, wrong, 1))
    with pytest.raises(AssertionError):
        check(broken)
