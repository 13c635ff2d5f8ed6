export { parseBuyer } from "./buying/buyer.ts";
export { columnFlag, flagFor, INPUT_NAMES, INPUTS } from "./buying/inputs.ts";
export { HOUSING_KINDS, parseHousing } from "./buying/purchase.ts";
export { formatAmount, formatRateOn } from "./charge.ts";
export { parseRentStep } from "./lease.ts";
export { PROPERTY_TYPES, parsePropertyType } from "./property.ts";
export { type RateTable, rateTables } from "./rates/rate-tables.ts";
export { type Rates, ratesOn } from "./rates/rates-on.ts";
export { parseSigningDate } from "./signing.ts";
