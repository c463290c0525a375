"""All that is stored about accounts. Nothing here knows of matches."""

from players.models.app import App
from players.models.block import Block
from players.models.codes import AuthorizationCode, MailedCode
from players.models.login_place import LoginPlace
from players.models.mail import EmailAddress, Mail
from players.models.notification import Notification
from players.models.player import Player, PlayerManager
from players.models.presence import Presence
from players.models.push_key import PushKey
from players.models.rating import POOLS, PROVISIONAL_MATCHES, RIVALS_TO_BE_RANKED, Pool, Rating
from players.models.report import Report
from players.models.resting_name import RestingName
from players.models.subscription import NotificationType, Subscription, SubscriptionKind
from players.models.token import Scope, Token

__all__ = [
    "POOLS",
    "PROVISIONAL_MATCHES",
    "RIVALS_TO_BE_RANKED",
    "App",
    "AuthorizationCode",
    "Block",
    "EmailAddress",
    "LoginPlace",
    "Mail",
    "MailedCode",
    "Notification",
    "NotificationType",
    "Player",
    "PlayerManager",
    "Pool",
    "Presence",
    "PushKey",
    "Rating",
    "Report",
    "RestingName",
    "Scope",
    "Subscription",
    "SubscriptionKind",
    "Token",
]
