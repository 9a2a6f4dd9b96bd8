anagura_skip_unless("the print_map tests" bash print_map)
add_test(NAME print_map
         COMMAND "${bash}" "${CMAKE_CURRENT_SOURCE_DIR}/arguments.sh" $<TARGET_FILE:print_map>)
