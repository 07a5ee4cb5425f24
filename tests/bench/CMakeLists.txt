file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench ${sources})
target_link_libraries(bench PRIVATE test_rig)
retroscena_warnings(bench)
retroscena_join_by_folder(bench)

# The baseline is a program of its own, so that it loads no library that it does not use.
add_executable(bench_empty_window instruments/empty_window.cpp)
target_link_libraries(bench_empty_window PRIVATE dear_imgui glad)

add_library(bench_frame_log MODULE instruments/frame_log.cpp)
target_link_libraries(bench_frame_log PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(bench_frame_log PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

foreach(instrument bench_empty_window bench_frame_log)
  retroscena_warnings(${instrument})
  set_target_properties(${instrument} PROPERTIES UNITY_BUILD OFF)
endforeach()
add_dependencies(bench retroscena retroscena-cli bench_empty_window bench_frame_log)
