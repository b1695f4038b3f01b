import pytest

from deskhand.shop.addresses.countries import CODES, country
from deskhand.shop.addresses.lines import split


@pytest.mark.parametrize(
    ("line", "hint", "fields"),
    [
        ("12 Ship Street, Portland, ME 04101", "CN", "12 Ship Street||Portland|ME|04101|US"),
        ("12 ship street portland me 04101", "", "12 ship street||portland|ME|04101|US"),
        (
            "5 Elm St, Apt 4, Portland, Oregon 97205-1234, USA",
            "",
            "5 Elm St|Apt 4|Portland|Oregon|97205-1234|US",
        ),
        ("5 Elm St, Suite 4, Dover, DE, 19901", "", "5 Elm St|Suite 4|Dover|DE|19901|US"),
        ("5 Elm St, Los Angeles, CA", "", "5 Elm St||Los Angeles|CA||US"),
        ("5 Elm St, Atlanta, Georgia", "", "5 Elm St||Atlanta|Georgia||US"),
        ("5 Elm St, New York 10001", "US", "5 Elm St||New York|NY|10001|US"),
        ("5 Elm St, Port Washington", "US", "5 Elm St||Port Washington|||"),
        ("PO Box 1234, Elk Grove, CA 95624", "", "PO Box 1234||Elk Grove|CA|95624|US"),
        ("10115 Elm St", "DE", "10115 Elm St|||||"),
        ("8 King St, Toronto, ON M5V 2T6, CA", "", "8 King St||Toronto|ON|M5V 2T6|CA"),
        ("8 King St, Perth WA 6000", "US", "8 King St||Perth|WA|6000|AU"),
        ("Flat 2, 8 Mill Lane, York yo1 9ab", "US", "8 Mill Lane|Flat 2|York||YO1 9AB|GB"),
        ("8 Elm Road St Albans AL1 1AA", "", "8 Elm Road||St Albans||AL1 1AA|GB"),
        (
            "Oak Farm, Mill Lane, Otley, West Yorkshire, LS21 1AA",
            "",
            "Oak Farm, Mill Lane||Otley|West Yorkshire|LS21 1AA|GB",
        ),
        ("12 Rose Court, Mill Lane", "GB", "12 Rose Court, Mill Lane|||||"),
        ("Neue Straße 12a, 10437 Berlin", "DE", "Neue Straße 12a||Berlin||10437|DE"),
        ("Neue Straße 12a, 10437 Berlin, DE", "US", "Neue Straße 12a||Berlin||10437|DE"),
        ("Damrak 1, 1012 LG Amsterdam, Netherlands", "", "Damrak 1||Amsterdam||1012 LG|NL"),
        ("Calle Mayor 5, 28013 Madrid, Spain", "", "Calle Mayor 5||Madrid|Madrid|28013|ES"),
        ("1 Orchard Road, Singapore 238801", "", "1 Orchard Road||||238801|SG"),
        ("lindenallee 14 50667 köln", "DE", "lindenallee 14||köln||50667|DE"),
        ("8 avenue foch 75116 paris france", "DE", "8 avenue foch||paris||75116|FR"),
        ("4/22 beach rd bondi nsw 2026", "", "4/22 beach rd||bondi|NSW|2026|AU"),
        ("1 Elm Road, Xuhui District, Shanghai", "", "1 Elm Road, Xuhui District||Shanghai|Shanghai||CN"),
        ("ул. Ленина 5, Москва, 101000", "", "ул. Ленина 5||Москва||101000|"),
        ("1 Example Street, Shanghai", "US", "1 Example Street||Shanghai|Shanghai||CN"),
        ("22 Sample Road, Hangzhou", "", "22 Sample Road||Hangzhou|Zhejiang||CN"),
        ("北京市朝阳区我爱我家小区3号楼201", "US", "朝阳区我爱我家小区3号楼201||北京市|北京市||CN"),
        ("中国 浙江省 杭州市 西湖区 文三路1号 310012", "", "西湖区 文三路1号||杭州市|浙江省|310012|CN"),
        ("杭州西湖区文三路1号", "", "西湖区文三路1号||杭州|浙江省||CN"),
        ("吉林市船营区示例路1号", "", "船营区示例路1号||吉林市|吉林省||CN"),
        ("义乌市示例路1号", "", "示例路1号||义乌市|||"),
        ("南京西路100号", "CN", "南京西路100号|||||"),
        ("朝阳区示例路1号", "CN", "朝阳区示例路1号|||||"),
        ("台北市大安區示例路1號", "", "大安區示例路1號||台北市|台北市||TW"),
        ("〒150-0001 東京都渋谷区神宮前1-2-3", "", "渋谷区神宮前1-2-3|||東京都|150-0001|JP"),
        ("", "US", "|||||"),
    ],
)
def test_a_line_is_split_as_far_as_is_sure(line, hint, fields):
    assert "|".join(split(line, hint).model_dump(exclude={"name", "phone"}).values()) == fields


def test_every_country_needs_a_street_and_only_fields_that_it_has():
    for rules in map(country, CODES):
        assert "line1" in rules.required & {*rules.fields}
        assert not rules.postcode or not rules.takes_postcode("?")
