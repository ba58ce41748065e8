class PathInComment {
    // saved in C:\users\pupil // error 19 unicode-escape
}
