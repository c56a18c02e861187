"""The events that AWS sends to a function."""

import secrets
import time
from datetime import UTC, datetime
from urllib.parse import urlencode

from .client import new_id
from .settings import ACCOUNT, REGION

# Every token ends with this, so that a log can be searched for them all.
TOKEN_SIGNATURE = secrets.token_urlsafe()


def claims(user):
    """The gateway makes a string of each claim, and writes a list as `[a b]`."""
    now = int(time.time())
    return {
        "sub": user.id,
        "username": user.id,
        "cognito:groups": "[testers admin]" if user.is_admin else "[testers]",
        "iss": f"https://cognito-idp.{REGION}.amazonaws.com/{REGION}_example",
        "client_id": "example",
        "token_use": "access",
        "scope": "openid",
        "iat": str(now),
        "exp": str(now + 3600),
    }


def http_api(request, route_key, path_parameters, is_public):
    """Payload 2.0. A route with no authorizer gets no claims, whatever token was sent."""
    now, domain = datetime.now(UTC), f"example.execute-api.{REGION}.amazonaws.com"
    headers = {"host": domain, "user-agent": "kare-tests", "x-forwarded-proto": "https"} | request.headers
    context = {
        "accountId": ACCOUNT,
        "apiId": "example",
        "domainName": domain,
        "domainPrefix": "example",
        "http": {
            "method": request.method,
            "path": request.path,
            "protocol": "HTTP/1.1",
            "sourceIp": "192.0.2.1",
            "userAgent": headers["user-agent"],
        },
        "requestId": secrets.token_urlsafe(11) + "=",
        "routeKey": route_key,
        "stage": "$default",
        "time": now.strftime("%d/%b/%Y:%H:%M:%S %z"),
        "timeEpoch": int(now.timestamp() * 1000),
    }
    if request.user:
        headers["authorization"] = f"Bearer header.claims.{TOKEN_SIGNATURE}"
    if request.user and not is_public:
        context["authorizer"] = {"jwt": {"claims": claims(request.user), "scopes": None}}
    if request.body:
        headers |= {"content-type": "application/json", "content-length": str(len(request.body.encode()))}
    query = {name: str(value) for name, value in request.query.items()}
    optional = {"queryStringParameters": query, "pathParameters": path_parameters, "body": request.body}
    return {
        "version": "2.0",
        "routeKey": route_key,
        "rawPath": request.path,
        "rawQueryString": urlencode(query),
        "headers": headers,
        "requestContext": context,
        "isBase64Encoded": False,
    } | {name: value for name, value in optional.items() if value}


def schedule(moment):
    return {
        "version": "0",
        "id": new_id(),
        "detail-type": "Scheduled Event",
        "source": "aws.events",
        "account": ACCOUNT,
        "time": moment.strftime("%Y-%m-%dT%H:%M:%SZ"),
        "region": REGION,
        "resources": [f"arn:aws:events:{REGION}:{ACCOUNT}:rule/kare"],
        "detail": {},
    }


def sqs(messages, queue_name):
    """From the messages of a ReceiveMessage call."""
    records = [
        {
            "messageId": message["MessageId"],
            "receiptHandle": message["ReceiptHandle"],
            "body": message["Body"],
            "attributes": message["Attributes"],
            "messageAttributes": {},
            "md5OfBody": message["MD5OfBody"],
            "eventSource": "aws:sqs",
            "eventSourceARN": f"arn:aws:sqs:{REGION}:{ACCOUNT}:{queue_name}",
            "awsRegion": REGION,
        }
        for message in messages
    ]
    return {"Records": records}


def custom_resource(request_type, response_url, **more):
    function = f"arn:aws:lambda:{REGION}:{ACCOUNT}:function:kare-migrate"
    return {
        "RequestType": request_type,
        "ServiceToken": function,
        "ResponseURL": response_url,
        "StackId": f"arn:aws:cloudformation:{REGION}:{ACCOUNT}:stack/kare/{new_id()}",
        "RequestId": new_id(),
        "LogicalResourceId": "Migration",
        "ResourceType": "Custom::Migration",
        "ResourceProperties": {"ServiceToken": function, "LoginRevision": "1"},
    } | more
