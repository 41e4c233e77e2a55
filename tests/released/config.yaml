paper: "letter"
flip: "short"
back_offset: "1.5,-0.5"
layout: duplex
marks: lines
