### Errors of the command. $file is a path as the person wrote it.

cannot-read = cannot read { $file }
too-large = { $file } is over { $megabytes } MB, which is too large
zip-too-large = it holds over { $megabytes } MB or { $files } files
zip-unreadable = it is damaged, has a password or holds a link. Unpack it yourself
