"""A platform whose LTI is other people's code. It runs apart, since it sets up its own Django.

Open edX's lti-consumer-xblock does the launch, the tokens and Deep Linking. lti1p3platform takes
scores and serves the roster. This file adds only the pages and the storage.
"""

import html
import json
import sys
from urllib.parse import parse_qsl

import django
from cryptography.hazmat.primitives import serialization as pem
from django.conf import settings
from lti_platforms import Server, private_key

settings.configure(PLATFORM_NAME="Independent", SECRET_KEY="not secret")
django.setup()

from edx_django_utils.cache import RequestCache  # noqa: E402
from lti1p3platform import ltiplatform, membership, registration, score  # noqa: E402
from lti1p3platform import service_connector as services  # noqa: E402
from lti1p3platform.response import generate_next_link  # noqa: E402
from lti_consumer.data import Lti1p3LaunchData  # noqa: E402
from lti_consumer.lti_1p3.consumer import LtiAdvantageConsumer  # noqa: E402
from lti_consumer.utils import get_data_from_cache  # noqa: E402

SITE, KEY = sys.argv[1], private_key("independent")
PRIVATE = KEY.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption()).decode()
PUBLIC = KEY.public_key().public_bytes(pem.Encoding.PEM, pem.PublicFormat.SubjectPublicKeyInfo)
PEOPLE = {"teacher": "instructor", "an": "student", "binh": "student"}
items, scores = [], []


class Configuration(ltiplatform.LTI1P3PlatformConfAbstract):
    def init_platform_config(self):
        self._registration = registration.Registration().set_iss(platform.url)
        self._registration.set_platform_public_key(PUBLIC.decode())

    get_registration_by_params = None


class Grades(services.AssignmentsGradesService):
    def update_score(self, line_item_id, given):
        scores.append(given)
        return score.UpdateScoreStatus.SUCCESS

    find_lineitems = find_lineitem = get_results = None
    create_lineitem = update_lineitem = delete_lineitem = None


class Roster(services.NamesRoleProvisioningService):
    def get_member_data_page(self, page=1, limit=None):
        name, role = list(PEOPLE.items())[page - 1]
        roles = LtiAdvantageConsumer._get_user_roles(role)
        member = {"user_id": name, "name": name.title(), "roles": roles}
        return {"content": [member], "has_next": page < len(PEOPLE)}

    def get_context_by_id(self):
        return membership.Context("course", "ML", "Machine learning")


class Independent(Server):
    def answer(self, request):
        RequestCache.clear_all_namespaces()
        consumer = LtiAdvantageConsumer(
            iss=self.url,
            lti_oidc_url=f"{SITE}/lti/login/",
            lti_launch_url=f"{SITE}/lti/launch/",
            client_id="judge",
            deployment_id="1",
            rsa_key=PRIVATE,
            rsa_key_id="edx",
            redirect_uris=[f"{SITE}/lti/launch/"],
            tool_keyset_url=f"{SITE}/lti/keys/",
        )
        consumer.enable_deep_linking(f"{SITE}/lti/choose/", f"{self.url}/return")
        request.form, request.get_data = dict(parse_qsl(request.body)), request.query
        view = getattr(self, "on_" + request.path.split("/")[1], None)
        return view(request, consumer) if view else (404, {})

    def on_course(self, request, consumer):
        name, kind = request.query["user"], request.query.get("kind", "LtiResourceLinkRequest")
        data = Lti1p3LaunchData(name, PEOPLE[name], "config", "link", message_type=kind)
        url = consumer.prepare_preflight_url(data)
        if "window" in request.query:
            return 302, "", ("Location", url)
        return 200, f'<iframe src="{html.escape(url)}" width="800" height="500"></iframe>'

    def on_auth(self, request, consumer):
        data = get_data_from_cache(request.query["lti_message_hint"])
        consumer.set_user_data(data.user_id, data.user_role, data.user_id.title())
        consumer.set_context_claim("course", context_title="Machine learning")
        consumer.set_resource_link_claim("link")
        consumer.enable_ags(f"{self.url}/items", f"{self.url}/items/1")
        consumer.enable_nrps(f"{self.url}/members?limit=1")
        for item in items:
            consumer.set_dl_content_launch_parameters(item["url"], item["custom"])
        fields = consumer.generate_launch_request(request.query).items()
        inputs = "".join(f'<input type="hidden" name="{k}" value="{v}">' for k, v in fields)
        form = f'<form method="post" action="{request.query["redirect_uri"]}">{inputs}</form>'
        return 200, f"{form}<script>document.forms[0].submit()</script>"

    def on_return(self, request, consumer):
        items[:] = consumer.check_and_decode_deep_linking_token(request.form["JWT"])
        return 200, f"Added {html.escape(items[0]['title'])}"

    def on_keys(self, request, consumer):
        return 200, consumer.get_public_keyset()

    def on_token(self, request, consumer):
        return 200, consumer.access_token(request.form)

    def on_items(self, request, consumer):
        assert request.path == "/items/1/scores"
        request.json = json.loads(request.body)
        grades = Grades(request, Configuration(), f"{self.url}/items")
        return grades.handle_resp(grades.handle_update_score, line_item_id="1").code, {}

    def on_members(self, request, consumer):
        request.get_data["page"] = int(request.get_data.get("page", 1))
        roster = Roster(request, Configuration(), f"{self.url}/members")
        response = roster.handle_resp(roster.handle_get_members)
        following = response.result.get("next")
        links = [("Link", generate_next_link(following))] if following else []
        return response.code, response.result, *links

    def on_gradebook(self, request, consumer):
        return 200, scores


with Independent() as platform:
    print(platform.url, flush=True)
    sys.stdin.read()
