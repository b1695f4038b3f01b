"""Which changes of address a shop's own fields can take without staff. Pure."""

from deskhand.shop.addresses.address import Address
from deskhand.shop.addresses.countries import Country, country, short_name
from deskhand.shop.addresses.drafts import from_line, lacking
from deskhand.shop.addresses.lines import located
from deskhand.shop.interface import Change, ForStaff
from deskhand.shop.ownership import normal_phone

# Elsewhere each shop has codes of its own for regions, such as CN12 or ZJ.
_ISO_REGIONS = ("US", "CA", "AU")


def moved(old: Address, change: Change, company: str = "") -> Address:
    """With the region as the shop writes it."""
    home = old.country or located(old).country
    new = located(change.address_fields or from_line(change.address or "", home), home)
    rules = country(new.country)
    if not rules.code or lacking(new) or (new.postcode and not rules.takes_postcode(new.postcode)):
        raise ForStaff("The new address cannot be placed surely in the shop's address fields.")
    if new.country != home:
        raise ForStaff("The new address is in another country, so tax and shipping may change.")
    if company and new.line1 != old.line1:
        raise ForStaff("The order is addressed to a company, and nothing tells whether that moves too.")
    phone = old.phone if new.phone in ("", old.phone) else normal_phone(new.phone, home) or new.phone
    return new.but(name=new.name or old.name, phone=phone, region=_region(old, new, rules))


def is_at(address: Address, change: Change) -> bool:
    try:
        return moved(address, change).is_like(address)
    except ForStaff:
        return False


def names(name: str, first: str, last: str) -> tuple[str, str]:
    """A recipient's first and last name. Those that the shop has stay as they are divided there."""
    if name == f"{first} {last}".strip():
        return first, last
    first, _, last = name.rpartition(" ")
    return first, last


def _region(old: Address, new: Address, rules: Country) -> str:
    region, possible = rules.region(new.region), rules.regions_at(new.postcode)
    if region and possible and region not in possible:
        raise ForStaff("The new address has a postcode of another region.")
    if region and region.code and rules.code in _ISO_REGIONS:
        return region.code
    had = rules.region(old.region) or rules.region_for(old.city, old.postcode)
    if region == had if region and had else short_name(new.city) == short_name(old.city):
        return old.region
    if "region" not in rules.fields:
        return ""
    raise ForStaff("The shop's code for the new address's region is not known.")
