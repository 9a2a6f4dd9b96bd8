set(editions "${CMAKE_CURRENT_SOURCE_DIR}/catalogue.txt" "${CMAKE_CURRENT_SOURCE_DIR}/catalogue2.txt")

add_executable(catalogue catalogue.cpp)
target_link_libraries(catalogue PRIVATE anagura::compiled)
add_test(NAME golden COMMAND catalogue ${editions})

# Header-only, and with no compiler extension.
add_executable(catalogue_portable catalogue.cpp)
target_link_libraries(catalogue_portable PRIVATE unoptimised)
target_compile_definitions(catalogue_portable PRIVATE ANAGURA_PORTABLE)
add_test(NAME golden.portable COMMAND catalogue_portable ${editions})
