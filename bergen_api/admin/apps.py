from django.contrib.admin.apps import SimpleAdminConfig


class OperatorsAdminConfig(SimpleAdminConfig):
    default_site = "bergen_api.admin.site.OperatorsSite"
