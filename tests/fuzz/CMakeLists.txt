# scripts/fuzz builds the real program. This target gives editors and clang-tidy its flags.
add_library(fuzz_entry OBJECT EXCLUDE_FROM_ALL entry.cpp)
target_include_directories(fuzz_entry PRIVATE ..)
target_link_libraries(fuzz_entry PRIVATE anagura::anagura)
