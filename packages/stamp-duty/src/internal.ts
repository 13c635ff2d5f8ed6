export {
  formatBuyer,
  isPerson,
  MAX_BUYERS,
  PROFILE_NAMES,
  PROFILES,
  parseBuyer,
} from "./buying/buyer.ts";
export { acrossSchedules, compareMove, type Move } from "./buying/comparisons.ts";
export { columnOption, INPUT_NAMES, INPUTS } from "./buying/inputs.ts";
export { parseBuyers } from "./buying/joint-buyers.ts";
export { HOUSING_KINDS, parseHousing } from "./buying/purchase.ts";
export { MONTHS_TO_CLAIM } from "./buying/refund.ts";
export { formatAmount, formatRateOn } from "./charge.ts";
export { MAX_RENT_STEPS, parseMonthlyRent, parseMonths, parseRentStep } from "./lease.ts";
export { includesHome, PROPERTY_TYPES, parsePropertyType } from "./property.ts";
export { type RateTable, rateTables } from "./rates/rate-tables.ts";
export { type Rates, ratesOn } from "./rates/rates-on.ts";
export { parseSigningDate } from "./signing.ts";
export {
  describeBudget,
  describeLease,
  describeMortgage,
  describePurchase,
  describeSale,
  describeSchedules,
} from "./wording.ts";
