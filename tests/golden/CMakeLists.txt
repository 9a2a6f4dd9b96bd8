add_executable(catalogue catalogue.cpp)
target_link_libraries(catalogue PRIVATE anagura::anagura)
add_test(NAME golden COMMAND catalogue "${CMAKE_CURRENT_SOURCE_DIR}/catalogue.txt")

add_executable(catalogue_portable catalogue.cpp)
target_link_libraries(catalogue_portable PRIVATE unoptimised)
target_compile_definitions(catalogue_portable PRIVATE ANAGURA_PORTABLE)
add_test(NAME golden.portable
         COMMAND catalogue_portable "${CMAKE_CURRENT_SOURCE_DIR}/catalogue.txt")
