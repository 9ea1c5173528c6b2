"""Read and write the files of Moodle and Canvas, for `judge grade` and the website alike."""
