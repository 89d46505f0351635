pkg_check_modules(LETTERING REQUIRED IMPORTED_TARGET libass fontconfig harfbuzz icu-uc)
add_layer(captions PUBLIC media PRIVATE PkgConfig::LETTERING)
