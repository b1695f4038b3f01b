# The form for a new address. A label such as `region_state` is for the countries that call the field so.
address:
  label:
    name: Recipient
    line1: Street address
    line2: Flat, suite or floor
    number: House number
    city: City
    city_district: District
    city_post_town: Town or city
    city_suburb: Suburb
    region: Region
    region_area: Area
    region_county: County
    region_department: Department
    region_emirate: Emirate
    region_island: Island
    region_parish: Parish
    region_prefecture: Prefecture
    region_province: Province
    region_state: State
    postcode: Postcode
    postcode_eircode: Eircode
    postcode_pin: PIN code
    postcode_zip: ZIP code
    country: Country or region
    phone: Phone
  prompt:
    check: If anything in the address is wrong or missing, correct it here.
    recipient: I cannot tell whether the new address for order {order} starts with the recipient's name. If it does, type the address without it, and add “recipient” and the name. If not, send it again as it is.
    rest: To change the address of order {order}, I still need the {fields}. You can also type the full new address.
    unchanged: Order {order} is already going to that address. If it should go elsewhere, what is the full new address?
    whole: What is the full new address for order {order}?

question:
  fault:
    phone: That is not a phone number.
    postcode: That country has no such postcode.
