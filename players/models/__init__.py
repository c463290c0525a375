"""All that is stored about accounts. Nothing here knows of matches."""

from players.models.app import App
from players.models.codes import AuthorizationCode, MailedCode
from players.models.mail import EmailAddress, Mail
from players.models.news import News, NewsType
from players.models.notification import (
    Notification,
    NotificationType,
    PushKey,
    Subscription,
    SubscriptionKind,
)
from players.models.people import Block, Follow, Presence, Report
from players.models.player import Player, PlayerManager
from players.models.rating import POOLS, PROVISIONAL_MATCHES, RIVALS_TO_BE_RANKED, Pool, Rating
from players.models.resting_name import RestingName
from players.models.token import LoginPlace, Scope, Token

__all__ = [
    "POOLS",
    "PROVISIONAL_MATCHES",
    "RIVALS_TO_BE_RANKED",
    "App",
    "AuthorizationCode",
    "Block",
    "EmailAddress",
    "Follow",
    "LoginPlace",
    "Mail",
    "MailedCode",
    "News",
    "NewsType",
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
