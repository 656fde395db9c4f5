interface ImportMeta {
  /** Set only under Vite's development server. */
  hot?: unknown;
}
