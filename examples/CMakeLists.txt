file(GLOB lessons CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS lessons)
  cmake_path(GET source STEM name)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE anagura::compiled Threads::Threads)
  add_test(NAME example.${name} COMMAND ${name})
endforeach()

anagura_add_folders()
