add_layer(regress PUBLIC jobs PRIVATE report)
set_source_files_properties(provenance.cpp PROPERTIES COMPILE_DEFINITIONS DEPTHLINE_VERSION="${PROJECT_VERSION}")
