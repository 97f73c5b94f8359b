%%
s : 'a' { Open(); } 'b' 'c' | 'a' 'b' 'd' ;
