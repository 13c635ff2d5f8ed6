const asking = (again) => `function getPlayers() {
  let count = Number(prompt("How many? "));
  ${again} (count < 2) count = Number(prompt("At least 2: "));
  const letter = (n) => String.fromCharCode(65 + n);
  return Array.from({ length: count }, (_, n) => (n < 26 ? "" : letter(Math.floor(n / 26) - 1)) + letter(n % 26));
}`;

export const right = [asking("while"), `${asking("while")}\nconsole.log(getPlayers());`];

export const slips = {
  "it asks again only once": [asking("if"), { got: "It ended.", advice: /`while` keeps asking/ }],
  "no letters past Z": [
    asking("while").replace("n % 26", "n"),
    { solved: true, expected: /"AA", "AB"/ },
  ],
};

export const python = `import itertools, string
def get_players():
    while (count := int(input())) < 2:
        pass
    letters = string.ascii_uppercase
    return [*letters, *map("".join, itertools.product(letters, letters))][:count]`;
