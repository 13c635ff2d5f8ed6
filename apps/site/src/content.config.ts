import { defineCollection } from "astro:content";
import { docsSchema } from "@astrojs/starlight/schema";
import { glob } from "astro/loaders";
import { manualSlug } from "./build/manual-slug.ts";

export const collections = {
  docs: defineCollection({
    loader: glob({
      base: "docs",
      pattern: "**/*.md",
      generateId: ({ entry }) => manualSlug(entry),
    }),
    schema: docsSchema(),
  }),
};
