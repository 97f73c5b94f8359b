%%
s : s | t ;
t : 'a' | s ;
