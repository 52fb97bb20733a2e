id: small
title: A small course
chapters:
  1: Means
  2: Text [as] typed
