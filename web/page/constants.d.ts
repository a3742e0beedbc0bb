/** The names of the built files, which change with their contents. The bundler fills them in. */
declare const ENGINE_FILE: string;
declare const THINKER_FILE: string;
declare const SITE_FILES: string[];
declare const SITE_VERSION: string;
