/** A path on the site, wherever it is hosted: `route("docs/limits/")`. */
export function route(path: string): string {
  return `${import.meta.env.BASE_URL.replace(/\/$/, "")}/${path}`;
}
