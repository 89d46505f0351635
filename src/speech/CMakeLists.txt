pkg_check_modules(SPEECH REQUIRED IMPORTED_TARGET sphinxbase espeak-ng)
add_layer(speech PUBLIC media PRIVATE PkgConfig::SPEECH)

set(DEPTHLINE_SPEECH_MODEL /usr/share/pocketsphinx/model/en-us CACHE PATH "PocketSphinx's US English model")
set_source_files_properties(recogniser.cpp PROPERTIES
  COMPILE_DEFINITIONS DEPTHLINE_SPEECH_MODEL="${DEPTHLINE_SPEECH_MODEL}")

# Recognition spends its time in loops that GCC does not vectorise at -O2. Clang warns that sanitizers stop it.
set_source_files_properties(acoustic_model.cpp phone_loop.cpp PROPERTIES
  COMPILE_OPTIONS "-O3;-fopenmp-simd;$<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>")
