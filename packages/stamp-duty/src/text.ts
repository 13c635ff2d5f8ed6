export { formatBuyer, isPerson, MAX_BUYERS, PROFILE_NAMES, PROFILES } from "./buying/buyer.ts";
export { columnOption, INPUT_NAMES, INPUTS } from "./buying/inputs.ts";
export { HOUSING_KINDS } from "./buying/purchase.ts";
export { MONTHS_TO_CLAIM } from "./buying/refund.ts";
export { formatAmount, formatRateOn } from "./charge.ts";
export { MAX_RENT_STEPS, parseMonthlyRent, parseMonths } from "./lease.ts";
export { includesHome, PROPERTY_TYPES } from "./property.ts";
export { type RateTable, rateTables } from "./rates/rate-tables.ts";
export {
  describeBudget,
  describeLease,
  describeMortgage,
  describePurchase,
  describeSale,
  describeSchedules,
} from "./wording.ts";
