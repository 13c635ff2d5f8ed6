const rounding = (body) => `function checkRandomness(min, max, count, precision) {
  const scale = 10 ** precision;
  const round = (top, bottom) => { ${body} };
  let total = 0;
  for (let n = 0; n < count; n++) total += min + Math.floor(Math.random() * (max - min + 1));
  const [average, midpoint] = [round(total, count), round(min + max, 2)];
  return { average, midpoint, same: average === midpoint };
}`;

export const right = [
  rounding("return (Math.sign(top) * Math.round((Math.abs(top) * scale) / bottom)) / scale;"),
  rounding(`const units = BigInt(2 * top * scale + Math.sign(top) * bottom) / BigInt(2 * bottom);
    return Number(units + "e-" + precision);`),
];

export const slips = {
  "negative halves rounded up": [
    rounding("return Math.round((top * scale) / bottom) / scale;"),
    { call: "checkRandomness(-3, -2, 3, 0)", expected: "a midpoint of -3" },
  ],
  "toFixed on a half that binary cannot hold": [
    rounding("return Number((top / bottom).toFixed(precision));"),
    { call: "checkRandomness(0, 1, 20, 1)", advice: /0\.35/ },
  ],
};
