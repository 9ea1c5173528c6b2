"""Platforms on loopback, which keep the rules that Moodle's and Canvas's sources show."""

import functools
import json
import secrets
import threading
import time
import urllib.request
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from websites import Client, wait_for

CORE = "https://purl.imsglobal.org/spec/lti/claim/"
LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
GRADES = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
ROSTER = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
SUBMISSION = "https://canvas.instructure.com/lti/submission"
VOCABULARY = "http://purl.imsglobal.org/vocab/lis/v2/"
LEARNER, INSTRUCTOR = f"{VOCABULARY}membership#Learner", f"{VOCABULARY}membership#Instructor"
ASSISTANT = [INSTRUCTOR, f"{VOCABULARY}membership/Instructor#TeachingAssistant"]
ENROLMENTS = {
    "StudentEnrollment": [LEARNER],
    "TaEnrollment": ASSISTANT,
    "TeacherEnrollment": [INSTRUCTOR],
    "DesignerEnrollment": [f"{VOCABULARY}membership#ContentDeveloper"],
}
FORM = "application/x-www-form-urlencoded"


@functools.cache
def private_key(name):
    return rsa.generate_private_key(65537, 2048)


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query))


def admin_of(site):
    if not hasattr(site, "root"):
        site.root = site.client("root").sign_in()
    return site.root


class Server:
    """Notes each request, and answers it by `answer`."""

    def __init__(self, tls=None):
        self.requests, server = [], self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
                path, query = urlsplit(self.path).path, query_of(self.path)
                request = SimpleNamespace(
                    method=self.command, path=path, query=query, headers=self.headers, body=body
                )
                server.requests.append(request)
                status, content, *headers = server.answer(request)
                is_page = isinstance(content, str)
                self.send_response(status)
                self.send_header("Content-Type", "text/html" if is_page else "application/json")
                for header in headers:
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write((content if is_page else json.dumps(content)).encode())

            do_POST = do_GET

            def log_message(self, *_):
                pass

        self._http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._http.handle_error = lambda *_: None
        if tls:
            self._http.socket = tls.wrap_socket(self._http.socket, server_side=True)
        threading.Thread(target=self._http.serve_forever, args=[0.01], daemon=True).start()
        # To a browser, this is another site than the judge's 127.0.0.1.
        self.url = f"{'https' if tls else 'http'}://localhost:{self._http.server_port}"

    def answer(self, request):
        return 200, {}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._http.shutdown()
        self._http.server_close()


class Platform(Server):
    """What the two have in common. `trouble` may answer a request in the platform's place."""

    def __init__(self, site, tls=None):
        super().__init__(tls)
        self.site, self.issuer, self.client_id = site, self.url, secrets.token_hex(6)
        self.kid, self.deployment, self.registration = "first", "7", None
        self.tokens, self.grades, self.stamps, self.posts = {}, {}, {}, []
        self.members, self.columns, self.non_students = [], [], set()
        self.people, self.links = {}, {}
        self.trouble = lambda request: None

    def details(self):
        return {
            "name": type(self).__name__,
            "issuer": self.issuer,
            "client_id": self.client_id,
            "deployments": self.deployment,
            "login_url": f"{self.url}/auth",
            "token_url": f"{self.url}/token",
            "keys_url": f"{self.url}/keys",
        }

    def paste(self, **changes):
        reply = admin_of(self.site).post("/admin/platforms/details/", self.details() | changes)
        assert reply.status == 302, reply.words
        return self

    def invitation(self, origins=None):
        """The path that the platform opens to register."""
        made = admin_of(self.site).post(
            "/admin/platforms/", name=type(self).__name__, origins=origins or self.url
        )
        query = {"openid_configuration": f"{self.url}/configuration", "registration_token": "leave"}
        return f"{urlsplit(made.value('link')).path}?{urlencode(query)}"

    def claims(self, sub, role=LEARNER, context="c1", link="l1", **custom):
        return {
            "iss": self.issuer,
            "aud": self.client_id,
            "sub": sub,
            "iat": int(time.time()),
            "exp": int(time.time()) + 60,
            "name": sub.title(),
            "email": "same@school.example",
            f"{CORE}version": "1.3.0",
            f"{CORE}message_type": "LtiResourceLinkRequest",
            f"{CORE}deployment_id": self.deployment,
            f"{CORE}roles": role if isinstance(role, list) else [role],
            f"{CORE}context": {"id": context, "label": "ML", "title": "Học máy <101>"},
            f"{CORE}resource_link": {"id": link, "title": None},
            f"{CORE}custom": {"problem": "double", **custom},
            GRADES: {"lineitems": f"{self.url}/items", "lineitem": self.line_item(link)},
        }

    def choosing(self, role=INSTRUCTOR, **settings):
        usual = {"deep_link_return_url": f"{self.url}/return", "accept_types": ["ltiResourceLink"]}
        return self.claims("teacher", role) | {
            f"{CORE}message_type": "LtiDeepLinkingRequest",
            f"{CORE}resource_link": None,
            f"{LINKING}deep_linking_settings": usual | settings,
        }

    def sign(self, claims):
        present = {name: value for name, value in claims.items() if value is not None}
        return jwt.encode(present, private_key(self.kid), "RS256", {"kid": self.kid})

    def begin(self, browser):
        """What the site asks of the platform's login."""
        login = {"iss": self.issuer, "client_id": self.client_id, "login_hint": "hint"}
        return query_of(browser.get(f"/lti/begin/?{urlencode(login)}").headers["Location"])

    def post_token(self, state, token):
        """A cross-site POST has no cookies."""
        body = urlencode({"state": state, "id_token": token})
        return Client(self.site).request("POST", "/lti/launch/", body, Content_Type=FORM)

    def attempt(self, claims, browser=None, sign=None):
        """Launch, and return the site's last answer."""
        browser = browser or Client(self.site)
        asked = self.begin(browser)
        reply = self.post_token(
            asked["state"], (sign or self.sign)({"nonce": asked["nonce"]} | claims)
        )
        return browser.get(reply.headers["Location"]) if reply.status == 303 else reply

    def launch(self, sub, role=LEARNER, more=None, **others):
        """Return a client that is signed in, with the `page` that opened and its `course`."""
        browser = Client(self.site)
        reply = self.attempt(self.claims(sub, role, **others) | (more or {}), browser)
        assert reply.status == 302, reply.words
        browser.page = reply.headers["Location"]
        browser.course = browser.page.partition("assignments/")[0]
        [(browser.name,)] = self.site.sql(
            "SELECT username FROM web_user u, web_identity i, web_platform p WHERE u.id = user_id "
            "AND p.id = platform_id AND client_id = %s AND subject = %s",
            self.client_id,
            sub,
        )
        browser.token = self.site.client(browser.name).token
        return browser

    def enrol(self, sub, *roles):
        """Give someone these of the platform's own roles. With none, they leave the course."""
        self.people[sub] = roles
        self.members = [each for each in self.members if each["user_id"] != sub]
        if listed := self.roster_roles(roles):
            self.members.append({"user_id": sub, "roles": listed})

    def choose(self, problem, link="l1", **terms):
        """Go through Deep Linking, and keep the link as the platform would."""
        ticket = self.attempt(self.choosing()).value("ticket")
        reply = Client(self.site).post("/lti/choose/", ticket=ticket, problem=problem, **terms)
        [item] = self.verified(reply.value("JWT"), self.issuer)[f"{LINKING}content_items"]
        self.check_link(item)
        self.links[link] = item
        return item

    def check_link(self, item):
        pass

    def clicking(self, sub, link="l1"):
        """The claims of an enrolled person's click on a link that was chosen."""
        filled, custom = self.variables(sub), self.links[link]["custom"]
        return self.claims(sub, self.launch_roles(self.people[sub]), link=link) | {
            f"{CORE}custom": {name: filled.get(value, value) for name, value in custom.items()},
            ROSTER: {"context_memberships_url": f"{self.url}/members"},
        }

    def click(self, sub, link="l1"):
        return self.launch(sub, more=self.clicking(sub, link))

    def has(self, sub, score, link="l1"):
        """Wait until the gradebook has this score, out of 100."""
        return wait_for(lambda: self.grades.get((link, sub)) == score, 30)

    def verified(self, token, audience):
        with urllib.request.urlopen(f"{self.site.url}/lti/keys/") as response:
            keys = jwt.PyJWKSet.from_json(response.read())
        key = keys[jwt.get_unverified_header(token)["kid"]]
        return jwt.decode(token, key, ["RS256"], audience=audience, issuer=self.client_id)

    def answer(self, request):
        if trouble := self.trouble(request):
            return trouble
        name, *rest = request.path.strip("/").split("/")
        if name in ("items", "members"):
            scope = self.tokens.get(request.headers.get("Authorization"), "")
            needed = "score" if rest else {"items": "lineitem"}.get(name, "membership.readonly")
            if not scope.endswith(needed):
                return 401, {}
        return getattr(self, f"on_{name}")(request, *rest)

    def on_keys(self, request):
        key = jwt.algorithms.RSAAlgorithm.to_jwk(private_key(self.kid).public_key(), True)
        return 200, {"keys": [key | {"kid": self.kid}]}

    def on_token(self, request):
        form = dict(parse_qsl(request.body))
        claims = self.verified(form["client_assertion"], f"{self.url}/token")
        assert claims["sub"] == self.client_id and claims["jti"]
        assert form["grant_type"] == "client_credentials"
        self.tokens[f"Bearer {(token := secrets.token_hex(16))}"] = form["scope"]
        return 200, {"access_token": token, "token_type": "Bearer", "expires_in": 3600}

    def on_configuration(self, request):
        paths = {"authorization_endpoint": "auth", "token_endpoint": "token", "jwks_uri": "keys"}
        paths["registration_endpoint"] = "register"
        return 200, {"issuer": self.issuer} | {k: f"{self.url}/{v}" for k, v in paths.items()}

    def on_register(self, request):
        tool = json.loads(request.body)
        assert request.headers["Authorization"] == "Bearer leave"
        assert tool["token_endpoint_auth_method"] == "private_key_jwt"
        assert "id_token" in tool["response_types"] and tool["application_type"] == "web"
        assert all(tool[TOOL][name] for name in ("domain", "target_link_uri", "messages", "claims"))
        self.registration = tool
        return 200, tool | {"client_id": self.client_id} | self.registered()

    def on_members(self, request):
        start, size = int(request.query.get("From", 0)), self.page_size(request.query.get("limit"))
        assert "membershipcontainer" in request.headers["Accept"]
        page = {"context": {"id": "c1"}, "members": self.members[start : start + size]}
        if start + size >= len(self.members):
            return 200, page
        following = f"{self.url}/members?From={start + size}&limit={size}&a=b,c"
        return 200, page, ("Link", self.paging(following))

    def on_items(self, request, link=None, *rest):
        if link is None and request.method == "GET":
            return 200, self.columns
        if link is None:
            column = json.loads(request.body)
            self.columns.append(column | {"id": self.line_item(column["resourceLinkId"])})
            return 201, self.columns[-1]
        score = json.loads(request.body)
        self.posts.append(score)
        assert request.headers["Content-Type"] == "application/vnd.ims.lis.v1.score+json"
        key, stamp = (link, score["userId"]), datetime.fromisoformat(score["timestamp"]).timestamp()
        if refusal := self.refusal(request, score, key, stamp):
            return refusal
        is_final = score["gradingProgress"] == "FullyGraded" and score.get("scoreGiven") is not None
        self.stamps[key] = stamp
        self.store(key, 100 * score["scoreGiven"] / score["scoreMaximum"] if is_final else None)
        return self.taken()

    def store(self, key, grade):
        self.grades[key] = grade


class Moodle(Platform):
    """Its roles are "student", "teacher" (who does not edit), "editingteacher" and "manager"."""

    def __init__(self, site, tls=None):
        super().__init__(site, tls)
        self.locked, self.overridden = set(), set()
        # A launch asks who has mod/lti:manage, and the roster who has course:manageactivities.
        self.may_manage_tools = {"teacher", "editingteacher", "manager"}
        self.may_manage_activities = {"editingteacher", "manager"}

    def launch_roles(self, roles):
        return [INSTRUCTOR if self.may_manage_tools.intersection(roles) else LEARNER]

    def roster_roles(self, roles):
        # A manager has a role in the course without being enrolled in it.
        if set(roles) <= {"manager"}:
            return []
        return ["Instructor" if self.may_manage_activities.intersection(roles) else "Learner"]

    def variables(self, sub):
        return {}

    def check_link(self, item):
        most = item["lineItem"]["scoreMaximum"]
        assert most == int(most) > 0, "An activity's maximum grade is a whole number."

    def page_size(self, limit):
        return int(limit or len(self.members))

    def store(self, key, grade):
        if key not in self.overridden:
            self.grades[key] = grade

    def taken(self):
        # There is no body, and PHP's usual type is HTML.
        return 200, ""

    def line_item(self, link):
        return f"{self.url}/items/{link}/lineitem?type_id=7"

    def registered(self):
        return {TOOL: {"deployment_id": self.deployment}}

    def paging(self, url):
        return f'<{url}>; rel="next"'

    def refusal(self, request, score, key, stamp):
        if not request.path.endswith("/lineitem/scores") or request.query != {"type_id": "7"}:
            return 404, {}
        is_gradable = "student" in self.people.get(score["userId"], ["student"])
        if score["userId"] in self.non_students or not is_gradable:
            return 400, {"reason": "Incorrect score received"}
        if int(self.stamps.get(key, 0)) >= int(stamp):
            return 409, {"reason": "Refusing score with an earlier timestamp"}
        if key in self.locked:
            return 500, {"status": 500, "reason": "Internal Server Error"}
        return None


class Canvas(Platform):
    """Its roles are the keys of `ENROLMENTS`. Any other is a role in one of its accounts."""

    def __init__(self, site):
        super().__init__(site)
        # A name that the site never calls, and that all schools share.
        self.issuer = "https://canvas.invalid"
        self.is_published, self.attempts_left = True, 1
        self.due, self.own_due = None, {}

    def roster_roles(self, roles):
        return sorted({each for role in roles for each in ENROLMENTS.get(role, [])})

    def launch_roles(self, roles):
        given = [*self.roster_roles(roles), f"{VOCABULARY}system/person#User"]
        if set(roles) - set(ENROLMENTS):
            given.append(f"{VOCABULARY}institution/person#Administrator")
        return given

    def variables(self, sub):
        filled = {"$Canvas.membership.roles": ",".join(self.people[sub])}
        if "StudentEnrollment" in self.people[sub]:
            due = self.own_due.get(sub, self.due)
        else:
            due = max(filter(None, [self.due, *self.own_due.values()]), default=None)
        if due:
            filled["$ResourceLink.submission.endDateTime"] = due
        return filled

    def page_size(self, limit):
        return min(int(limit or 50), 50)

    def taken(self):
        return 200, {"resultUrl": f"{self.url}/results/1"}

    def line_item(self, link):
        return f"{self.url}/items/{link}"

    def registered(self):
        return {}

    def paging(self, url):
        return f'<{self.url}/members>; rel="current",<{url}>; rel=next,<{self.url}/x>; rel="last"'

    def answer(self, request):
        is_named = not request.headers.get("User-Agent", "Python").startswith("Python")
        return super().answer(request) if is_named else (403, {})

    def refusal(self, request, score, key, stamp):
        is_new = score.get(SUBMISSION, {}).get("new_submission", True)
        if not self.is_published:
            return 422, {"errors": {"message": "This assignment is still unpublished"}}
        if score["userId"] in self.non_students or (is_new and not self.attempts_left):
            return 422, {}
        if self.stamps.get(key, 0) > stamp:
            return 400, {"errors": {"message": "Provided timestamp before last updated timestamp"}}
        self.attempts_left -= is_new
        return None
