"""OAuth's own routes, which are not under the API's prefix."""

from django.urls import path, re_path

from players.oauth.views import flow

urlpatterns = [
    path(".well-known/oauth-authorization-server", flow.MetadataView.as_view()),
    # Bergen gives no ID tokens, but some OAuth libraries look nowhere else.
    path(".well-known/openid-configuration", flow.MetadataView.as_view()),
    re_path(r"^oauth/authorize/?$", flow.AuthorizeView.as_view()),
    re_path(r"^oauth/token/?$", flow.TokenView.as_view()),
    re_path(r"^oauth/revoke/?$", flow.RevokeView.as_view()),
]
