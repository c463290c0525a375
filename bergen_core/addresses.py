import ipaddress


def network_of(address: str) -> str:
    """What counts as one caller's address. An IPv6 subscriber has a whole /64."""
    if ":" not in address:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
